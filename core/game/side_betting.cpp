#include "game/side_betting.h"

#include "game/legality.h"

#include <algorithm>

namespace holecard {
namespace {

std::optional<RefusalReason> checkStake(const Rules& rules, SideBet kind, Money stake) {
    if (!rules.betting || !rules.sideBets[kind].offered) {
        return RefusalReason::SideBetNotOffered;
    }
    if (!stake.isWhole() || stake < Money()) {
        return RefusalReason::SideBetNotWhole;
    }
    return stake > Money::chips(rules.maxSideBet) ? std::optional(RefusalReason::SideBetTooHigh) : std::nullopt;
}

bool isBeyondBankroll(const TableView& table, const SideStakes& stakes, std::size_t seat) {
    Money sum;
    for (const auto& [spot, stake] : stakes) {
        sum += table.seats.at(spot.seat).player == table.seats.at(seat).player ? stake : Money();
    }
    return sum > table.playerAt(seat).bankroll;
}

/// A stake may always be lowered, or chips that were lost could leave no way to take it down.
std::optional<Refusal> checkChange(const TableView& table, const SideStakes& after, SideSpot spot, Money stake) {
    std::optional<RefusalReason> reason = checkStake(table.rules, spot.kind, stake);
    if (!reason && stake > stakeAt(table.sideStakes, spot) && isBeyondBankroll(table, after, spot.seat)) {
        reason = RefusalReason::SideBetBeyondBankroll;
    }
    if (!reason) {
        return std::nullopt;
    }
    return Refusal{.reason = *reason,
                   .seat = reason == RefusalReason::SideBetNotOffered ? std::nullopt : std::optional(spot.seat)};
}

std::vector<DealerFinish> finishesLeft(const Rules& rules, const DealerView& dealer) {
    const auto cards = static_cast<int>(dealer.cards.size());
    if (cards > 1 && !dealerMustDraw(rules, dealer.total)) {
        return {{.cards = cards, .bust = dealer.total.isBust(), .blackjack = dealer.blackjack}};
    }
    const auto wouldMakeBlackjack = [&](Rank rank) {
        return isBlackjack(rules, std::array{dealer.cards.front(), Card{.rank = rank}});
    };
    const bool mayHaveBlackjack = cards == 1 && (wouldMakeBlackjack(Rank::Ace) || wouldMakeBlackjack(Rank::King));
    return {allFinishes().begin() + (mayHaveBlackjack ? 0 : 1), allFinishes().end()};
}

} // namespace

std::optional<Refusal> checkSideStakes(const TableView& table, SideBet kind, std::span<const Money> stakes) {
    if (const auto reason = checkStake(table.rules, kind, Money())) {
        return Refusal{.reason = *reason};
    }
    if (stakes.size() != table.seats.size()) {
        return Refusal{.reason = RefusalReason::WrongBetCount};
    }
    SideStakes after = table.sideStakes;
    for (std::size_t seat = 0; seat < stakes.size(); ++seat) {
        setStake(after, {.seat = seat, .kind = kind}, stakes[seat]);
    }
    for (std::size_t seat = 0; seat < stakes.size(); ++seat) {
        if (auto refusal = checkChange(table, after, {.seat = seat, .kind = kind}, stakes[seat])) {
            return refusal;
        }
    }
    return std::nullopt;
}

std::optional<Refusal> checkSideStake(const TableView& table, SideSpot spot, Money stake) {
    SideStakes after = table.sideStakes;
    setStake(after, spot, stake);
    return checkChange(table, after, spot, stake);
}

void setStake(SideStakes& stakes, SideSpot spot, Money stake) {
    if (stake.isPositive()) {
        stakes[spot] = stake;
    } else {
        stakes.erase(spot);
    }
}

Money stakeAt(const SideStakes& stakes, SideSpot spot) {
    const auto found = stakes.find(spot);
    return found == stakes.end() ? Money() : found->second;
}

Money sideStakesAt(const SideStakes& stakes, std::size_t seat) {
    Money sum;
    for (const auto& [spot, stake] : stakes) {
        sum += spot.seat == seat ? stake : Money();
    }
    return sum;
}

std::vector<SideBetView> sideBetsAt(const SideStakes& stakes, std::size_t seat) {
    std::vector<SideBetView> bets;
    for (const auto& [spot, stake] : stakes) {
        if (spot.seat == seat) {
            bets.push_back({.kind = spot.kind, .bet = stake});
        }
    }
    return bets;
}

SideStakes stakesOf(std::span<const SeatView> seats) {
    SideStakes stakes;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        for (const SideBetView& side : seats[seat].sideBets) {
            stakes[{.seat = seat, .kind = side.kind}] = side.bet;
        }
    }
    return stakes;
}

Money sideNetOf(const SeatView& seat) {
    Money net;
    for (const SideBetView& side : seat.sideBets) {
        net += side.net.value_or(Money());
    }
    return net;
}

bool settleSideBet(const Rules& rules, SideBetView& bet, const std::array<Card, 2>& dealt, const DealerView& dealer) {
    const SideCards cards{
        .first = dealt[0], .second = dealt[1], .total = totalOf(dealt, rules.softAces), .up = dealer.cards.front()};
    const std::optional<Hits> hits = certainHits(bet.kind, cards, finishesLeft(rules, dealer));
    if (hits) {
        bet.hits = *hits;
        bet.net = bet.bet.timesTenths(tenthsWonBy(*hits, rules.sideBets[bet.kind].pays));
    }
    return hits.has_value();
}

} // namespace holecard
