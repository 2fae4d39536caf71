#include "common/new_game.h"

#include <algorithm>

namespace holecard {
namespace {

GameSetup nextGame(const TableView& table, const Rules& rules, bool keepChips) {
    constexpr Ratio betsInABankroll{.numerator = 20};
    const Money minimum = Money::chips(rules.minBet);
    GameSetup setup{.rules = rules, .players = seatingOf(table)};
    for (std::size_t index = 0; index < setup.players.size(); ++index) {
        Money& bankroll = setup.players[index].bankroll;
        bankroll = keepChips ? bankroll : table.players[index].startingBankroll;
        if (rules.betting && bankroll < minimum) {
            bankroll = std::max(defaultBankroll, minimum.times(betsInABankroll));
        }
    }
    return setup;
}

} // namespace

GameSetup sameGameAgain(const TableView& table) {
    return nextGame(table, table.rules, false);
}

GameSetup atAnotherTable(const TableView& table, const Rules& rules) {
    return nextGame(table, rules, !table.practice);
}

} // namespace holecard
