#include "common/new_game.h"

#include <algorithm>
#include <functional>

namespace holecard {
namespace {

GameSetup nextGame(const TableView& table, const Rules& rules, const std::function<Money(std::size_t)>& chipsOf) {
    constexpr Ratio betsInABankroll{.numerator = 20};
    const Money minimum = Money::chips(rules.minBet);
    GameSetup setup{.rules = rules, .players = seatingOf(table)};
    for (std::size_t player = 0; player < setup.players.size(); ++player) {
        const Money chips = std::min(chipsOf(player), largestStartingBankroll);
        const bool tooFew = rules.betting && chips < minimum;
        setup.players[player].bankroll = tooFew ? std::max(defaultBankroll, minimum.times(betsInABankroll)) : chips;
    }
    return setup;
}

Money staked(const TableView& table, std::size_t player) {
    Money sum;
    for (const SeatView& seat : table.seats) {
        if (seat.player == player && !seat.net) {
            sum += seat.insurance;
            for (const HandView& hand : seat.hands) {
                sum += hand.bet;
            }
        }
    }
    return sum;
}

} // namespace

GameSetup sameGameAgain(const TableView& table) {
    return nextGame(table, table.rules, [&](std::size_t player) { return table.players[player].startingBankroll; });
}

GameSetup atAnotherTable(const TableView& table, const Rules& rules, Store& store) {
    return nextGame(table, rules, [&](std::size_t index) {
        const PlayerView& player = table.players[index];
        if (!table.practice) {
            return player.bankroll + staked(table, index);
        }
        std::optional<Money> known;
        store.read([&](const History& history) { known = history.bankrollOf(QString::fromStdString(player.name)); });
        return known.value_or(player.startingBankroll);
    });
}

} // namespace holecard
