#include "game/betting.h"

#include <algorithm>

namespace holecard {
namespace {

/// What the seat's player has left after `bets`, which may stop short of the last seat.
Money chipsFreeFor(const TableView& table, std::span<const Money> bets, std::size_t seat) {
    Money chips = table.playerAt(seat).bankroll;
    for (std::size_t other = 0; other < bets.size(); ++other) {
        if (other != seat && table.seats[other].player == table.seats[seat].player) {
            chips -= bets[other];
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
    if (bet > chipsFree) {
        return RefusalReason::BetBeyondBankroll;
    }
    return std::nullopt;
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
    return std::nullopt;
}

std::vector<Money> affordableBets(const TableView& table, std::span<const Money> bets) {
    std::vector<Money> lowered;
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        const Money payable = Money::chips(chipsFreeFor(table, lowered, seat).wholeChips());
        const Money bet = std::min({bets[seat], payable, Money::chips(table.rules.maxBet)});
        lowered.push_back(bet < Money::chips(table.rules.minBet) ? Money() : bet);
    }
    return lowered;
}

bool isGameOver(const Rules& rules, std::span<const PlayerView> players, std::optional<Money> bank) {
    if (!rules.betting) {
        return false;
    }
    const auto isBroke = [&](const PlayerView& player) { return player.bankroll < Money::chips(rules.minBet); };
    if (bank) {
        return !bank->isPositive() || std::ranges::any_of(players, isBroke);
    }
    const bool hasPeople = !std::ranges::all_of(players, &PlayerView::computer);
    return std::ranges::all_of(
        players, [&](const PlayerView& player) { return isBroke(player) || (hasPeople && player.computer); });
}

} // namespace holecard
