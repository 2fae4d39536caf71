#include "game/settlement.h"

#include "game/payoff.h"

#include <algorithm>
#include <map>

namespace holecard {
namespace {

/// Of each hand that was dealt, with those that were split from it, the first losses stand and the rest are given back.
void limitLossesToOpeningBets(std::span<HandView> hands) {
    std::map<int, Money> lost;
    for (HandView& hand : hands) {
        if (hand.result && hand.result->net < Money()) {
            hand.result->net = std::max(hand.result->net, lost[hand.opening] - openingBetOf(hand));
            lost[hand.opening] -= hand.result->net;
        }
    }
}

void count(Record& record, Standing standing) {
    switch (standing) {
    case Standing::Won: ++record.won; break;
    case Standing::Pushed: ++record.pushed; break;
    case Standing::Lost: ++record.lost; break;
    }
}

} // namespace

bool anyoneWaitsForDealer(const Rules& rules, std::span<const SeatView> seats) {
    return std::ranges::any_of(seats, [&rules](const SeatView& seat) {
        return std::ranges::any_of(seat.hands,
                                   [&rules](const HandView& hand) { return waitsForDealer(rules, finalOf(hand)); }) ||
               std::ranges::any_of(seat.sideBets,
                                   [](const SideBetView& side) { return ruleOf(side.kind).needsTheDealer; });
    });
}

void settleHands(const Rules& rules, std::span<HandView> hands, const DealerView& dealer) {
    for (HandView& hand : hands) {
        const auto [outcome, tenths] =
            payoffOf(rules, finalOf(hand), {.total = dealer.total.value, .blackjack = dealer.blackjack});
        hand.result = {.outcome = outcome, .net = (tenths > 0 ? hand.bet + hand.free : hand.bet).timesTenths(tenths)};
    }
    if (dealer.blackjack && blackjackSparesRaises(rules)) {
        limitLossesToOpeningBets(hands);
    }
}

Money settleInsurance(Money stake, const DealerView& dealer) {
    return dealer.blackjack ? stake.times({.numerator = insurancePays}) : -stake;
}

Standing standingOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::EvenMoney:
    case Outcome::Blackjack:
    case Outcome::Charlie:
    case Outcome::Win: return Standing::Won;
    case Outcome::Surrender:
    case Outcome::Bust:
    case Outcome::Lose: return Standing::Lost;
    case Outcome::Push: break;
    }
    return Standing::Pushed;
}

void enterInTheBooks(TableView& settled) {
    ++settled.roundsSettled;
    for (std::size_t index = 0; index < settled.players.size(); ++index) {
        const PlayerResult result = resultOf(settled, index);
        PlayerView& player = settled.players[index];
        player.record += result.hands;
        player.gain += result.net;
        if (settled.bank) {
            *settled.bank -= result.net;
        }
        // Without chips, a round goes by its hands.
        const auto balance = settled.rules.betting ? result.net.inCents() : result.hands.won - result.hands.lost;
        if (result.hands.total() > 0) {
            const Standing unlessLevel = balance > 0 ? Standing::Won : Standing::Lost;
            count(player.rounds, balance == 0 ? Standing::Pushed : unlessLevel);
        }
    }
}

PlayerResult resultOf(const TableView& settled, std::size_t player) {
    PlayerResult result;
    for (const SeatView& seat : settled.seats) {
        if (seat.player != player) {
            continue;
        }
        result.net += seat.net.value_or(Money());
        for (const HandView& hand : seat.hands) {
            count(result.hands, standingOf(hand.result.value_or(HandResult()).outcome));
            result.blackjacks += hand.blackjack ? 1 : 0;
        }
    }
    return result;
}

} // namespace holecard
