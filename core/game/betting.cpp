#include "game/betting.h"

#include "game/side_betting.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

Money onAllHands(const Rules& rules, Money bet) {
    return bet.times({.numerator = static_cast<std::int16_t>(handsDealt(rules))});
}

/// What the seat's player has left after `bets`, which may stop short of the last seat.
Money chipsFreeFor(const TableView& table, std::span<const Money> bets, std::size_t seat) {
    Money chips = table.playerAt(seat).bankroll;
    for (std::size_t other = 0; other < bets.size(); ++other) {
        if (other != seat && table.seats[other].player == table.seats[seat].player) {
            chips -= onAllHands(table.rules, bets[other]);
        }
    }
    return chips;
}

std::optional<RefusalReason> checkBet(const Rules& rules, Money bet, Money chipsFree) {
    if (bet.isZero()) {
        return std::nullopt;
    }
    if (!bet.isWhole()) {
        return RefusalReason::BetNotWhole;
    }
    if (bet < Money::chips(rules.minBet)) {
        return RefusalReason::BetTooLow;
    }
    if (bet > Money::chips(rules.maxBet)) {
        return RefusalReason::BetTooHigh;
    }
    if (onAllHands(rules, bet) > chipsFree) {
        return RefusalReason::BetBeyondBankroll;
    }
    return std::nullopt;
}

/// Whether the seat's player can pay for `bets`, with the side bets of each seat that plays.
bool coversSideStakes(const TableView& table, std::span<const Money> bets, std::size_t seat) {
    Money chips = chipsFreeFor(table, bets, seat) - onAllHands(table.rules, bets[seat]);
    for (std::size_t own = 0; own < bets.size(); ++own) {
        if (table.seats[own].player == table.seats[seat].player && bets[own].isPositive()) {
            chips -= sideStakesAt(table.sideStakes, own);
        }
    }
    return chips >= Money();
}

} // namespace

std::optional<Refusal> checkBets(const TableView& table, std::span<const Money> bets) {
    if (!table.rules.betting) {
        return std::nullopt;
    }
    if (bets.size() != table.seats.size()) {
        return Refusal{.reason = RefusalReason::WrongBetCount};
    }
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        if (auto refusal = checkBetAt(table, bets.first(seat + 1), seat)) {
            return refusal;
        }
    }
    if (std::ranges::all_of(bets, &Money::isZero)) {
        return Refusal{.reason = RefusalReason::NoBet};
    }
    return std::nullopt;
}

std::optional<Refusal> checkBetAt(const TableView& table, std::span<const Money> bets, std::size_t seat) {
    if (const auto reason = checkBet(table.rules, bets[seat], chipsFreeFor(table, bets, seat))) {
        return Refusal{.reason = *reason, .seat = seat};
    }
    if (bets[seat].isPositive() && !coversSideStakes(table, bets, seat)) {
        return Refusal{.reason = RefusalReason::SideBetBeyondBankroll, .seat = seat};
    }
    return std::nullopt;
}

std::vector<Money> affordableBets(const TableView& table, std::span<const Money> bets) {
    std::vector<Money> lowered;
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        const Money payable = Money::chips(chipsFreeFor(table, lowered, seat).wholeChips() / handsDealt(table.rules));
        const Money bet = std::min({bets[seat], payable, Money::chips(table.rules.maxBet)});
        lowered.push_back(bet < Money::chips(table.rules.minBet) ? Money() : bet);
    }
    return lowered;
}

SideStakes affordableSideStakes(TableView table, std::span<const Money> bets) {
    for (const auto& [spot, stake] : std::exchange(table.sideStakes, {})) {
        table.sideStakes[spot] = stake;
        if (!coversSideStakes(table, bets, spot.seat)) {
            table.sideStakes.erase(spot);
        }
    }
    return table.sideStakes;
}

bool isMatchUnderWay(const TableView& table) {
    return table.bank && table.phase != Phase::Over && (table.roundsSettled > 0 || table.isInRound());
}

Rules withPlainBetting(Rules rules) {
    rules.betting = true;
    rules.houseBank = HouseBank::Unlimited;
    rules.sideBets = {};
    return rules;
}

bool isGameOver(const Rules& rules, std::span<const PlayerView> players, std::optional<Money> bank) {
    if (!rules.betting) {
        return false;
    }
    const auto isBroke = [&](const PlayerView& player) { return player.bankroll < smallestStake(rules); };
    if (bank) {
        return !bank->isPositive() || std::ranges::any_of(players, isBroke);
    }
    const bool hasPeople = !std::ranges::all_of(players, &PlayerView::computer);
    return std::ranges::all_of(
        players, [&](const PlayerView& player) { return isBroke(player) || (hasPeople && player.computer); });
}

} // namespace holecard
