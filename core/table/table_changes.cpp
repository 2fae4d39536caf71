#include "table/table_changes.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

const PlayerView* playerNamed(const TableView& table, const QString& name) {
    const auto found = std::ranges::find(table.players, name.toStdString(), &PlayerView::name);
    return found == table.players.end() ? nullptr : &*found;
}

/// The bet that the player had on that spot, or else their largest, or else the minimum.
Money betToCarryOver(const TableView& before, const std::string& name, int spot) {
    Money bet = before.rules.betting ? Money::chips(before.rules.minBet) : Money();
    for (std::size_t seat = 0; seat < before.seats.size(); ++seat) {
        if (before.playerAt(seat).name == name) {
            if (before.seats[seat].spot == spot) {
                return before.lastBets[seat];
            }
            bet = std::max(bet, before.lastBets[seat]);
        }
    }
    return bet;
}

void beginMatch(TableView& table) {
    Money sum;
    for (PlayerView& player : table.players) {
        sum += player.bankroll;
        player.gain = {};
        player.rounds = {};
    }
    table.bank = Money::cents(sum.inCents() / std::ssize(table.players));
}

/// Those of each player who still has that spot, or whose only seat has moved.
SideStakes sideStakesToCarryOver(const TableView& before, const TableView& after) {
    SideStakes stakes;
    for (const auto& [old, stake] : before.sideStakes) {
        for (std::size_t seat = 0; seat < after.seats.size(); ++seat) {
            const bool isOnlySeat = std::ranges::count(after.seats, after.seats[seat].player, &SeatView::player) == 1;
            if (after.playerAt(seat).name == before.playerAt(old.seat).name &&
                (after.seats[seat].spot == before.seats[old.seat].spot || isOnlySeat)) {
                stakes[{.seat = seat, .kind = old.kind}] = stake;
            }
        }
    }
    return stakes;
}

} // namespace

std::optional<RefusalReason> checkSeating(const TableView& table, const std::vector<PlayerSetup>& players) {
    if (checkSetup({.rules = table.rules, .players = players})) {
        return RefusalReason::InvalidSetup;
    }
    const auto isSeated = [&](const PlayerSetup& player) { return playerNamed(table, player.name) != nullptr; };
    if (table.bank && (players.size() != table.players.size() || !std::ranges::all_of(players, isSeated))) {
        return RefusalReason::MatchInProgress;
    }
    return std::nullopt;
}

void seatPlayers(TableView& table, const std::vector<PlayerSetup>& players) {
    const TableView before = table;
    table.players.clear();
    for (const PlayerSetup& player : players) {
        const PlayerView* staying = playerNamed(before, player.name);
        const PlayerView joining{
            .name = player.name.toStdString(), .bankroll = player.bankroll, .startingBankroll = player.bankroll};
        table.players.push_back(staying != nullptr ? *staying : joining);
        table.players.back().computer = player.computer;
    }
    table.seats = seatsFor(players);
    table.lastBets.clear();
    for (const SeatView& seat : table.seats) {
        table.lastBets.push_back(betToCarryOver(before, table.players[seat.player].name, seat.spot));
    }
    table.sideStakes = sideStakesToCarryOver(before, table);
}

std::optional<RefusalReason> checkPurchase(const TableView& table, std::size_t player, Money amount) {
    if (table.bank) {
        return RefusalReason::MatchInProgress;
    }
    if (player >= table.players.size() || !amount.isPositive() ||
        !isStartingBankroll(table.players[player].bankroll + amount)) {
        return RefusalReason::BadPurchase;
    }
    return std::nullopt;
}

void applyRules(TableView& table, const Rules& rules) {
    table.rules = rules;
    for (Money& bet : table.lastBets) {
        bet = rules.betting ? std::clamp(bet, Money::chips(rules.minBet), Money::chips(rules.maxBet)) : Money();
    }
    for (const auto& [spot, stake] : std::exchange(table.sideStakes, {})) {
        if (rules.betting && rules.sideBets[spot.kind].offered) {
            table.sideStakes[spot] = std::min(stake, Money::chips(rules.maxSideBet));
        }
    }
    if (!isMatch(rules)) {
        table.bank.reset();
        table.matchEndedEarly = false;
    } else if (!table.bank) {
        beginMatch(table);
    }
}

} // namespace holecard
