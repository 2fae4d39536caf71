#include "game/settlement.h"

#include "game/legality.h"

namespace holecard {
namespace {

Outcome outcomeOfTie(Ties ties) {
    switch (ties) {
    case Ties::Player: return Outcome::Win;
    case Ties::Dealer: return Outcome::Lose;
    case Ties::Push: break;
    }
    return Outcome::Push;
}

// The order matters: the first line that fits decides.
Outcome outcomeOf(const Rules& rules, const HandView& hand, const DealerView& dealer) {
    if (hand.tookEvenMoney) {
        return Outcome::EvenMoney;
    }
    if (hand.surrendered && (!dealer.blackjack || surrenderEscapesBlackjack(rules))) {
        return Outcome::Surrender;
    }
    if (hand.total.isBust()) {
        return Outcome::Bust;
    }
    if (hand.blackjack) {
        return dealer.blackjack ? Outcome::Push : Outcome::Blackjack;
    }
    if (dealer.blackjack) {
        return Outcome::Lose;
    }
    if (isCharlie(rules, hand)) {
        return Outcome::Charlie;
    }
    if (dealer.total.isBust() || hand.total.value > dealer.total.value) {
        return Outcome::Win;
    }
    return hand.total.value == dealer.total.value ? outcomeOfTie(rules.ties) : Outcome::Lose;
}

Money netOf(const Rules& rules, Outcome outcome, Money bet) {
    switch (outcome) {
    case Outcome::Blackjack: return bet.times(blackjackPayout(rules));
    case Outcome::EvenMoney:
    case Outcome::Charlie:
    case Outcome::Win: return bet;
    case Outcome::Surrender: return -bet.half();
    case Outcome::Bust:
    case Outcome::Lose: return -bet;
    case Outcome::Push: break;
    }
    return {};
}

void count(Record& record, Standing standing) {
    switch (standing) {
    case Standing::Won: ++record.won; break;
    case Standing::Pushed: ++record.pushed; break;
    case Standing::Lost: ++record.lost; break;
    }
}

} // namespace

bool waitsForDealer(const Rules& rules, const HandView& hand) {
    return !hand.total.isBust() && !hand.surrendered && !hand.blackjack && !isCharlie(rules, hand);
}

HandResult settleHand(const Rules& rules, const HandView& hand, const DealerView& dealer) {
    const Outcome outcome = outcomeOf(rules, hand, dealer);
    return {.outcome = outcome, .net = netOf(rules, outcome, hand.bet)};
}

Money settleInsurance(Money stake, const DealerView& dealer) {
    return dealer.blackjack ? stake + stake : -stake;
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
