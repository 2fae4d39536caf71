#include "game/payoff.h"

#include <algorithm>

namespace holecard {
namespace {

Trio trioInSuitsOf(std::span<const Card> cards) {
    if (std::ranges::count(cards, cards.front().suit, &Card::suit) < std::ssize(cards)) {
        return Trio::Mixed;
    }
    return cards.front().suit == Suit::Spades ? Trio::Spades : Trio::Suited;
}

bool isSixToEight(Card card) {
    return card.rank >= Rank::Six && card.rank <= Rank::Eight;
}

Outcome outcomeOfTie(Ties ties) {
    switch (ties) {
    case Ties::Player: return Outcome::Win;
    case Ties::Dealer: return Outcome::Lose;
    case Ties::Push: break;
    }
    return Outcome::Push;
}

bool winsAtOnce(const Rules& rules, const FinalHand& hand) {
    return rules.player21Wins && hand.total == bestTotal;
}

// The order matters: the first line that fits decides.
Outcome outcomeOf(const Rules& rules, const FinalHand& hand, FinalDealer dealer) {
    if (hand.tookEvenMoney) {
        return Outcome::EvenMoney;
    }
    if (hand.surrendered && (hand.doubled || !dealer.blackjack || surrenderEscapesBlackjack(rules))) {
        return Outcome::Surrender;
    }
    if (hand.total > bestTotal) {
        return Outcome::Bust;
    }
    if (hand.blackjack) {
        return dealer.blackjack && rules.tiedBlackjack == TiedBlackjack::Push ? Outcome::Push : Outcome::Blackjack;
    }
    if (winsAtOnce(rules, hand)) {
        return Outcome::Win;
    }
    if (dealer.blackjack) {
        return Outcome::Lose;
    }
    if (isCharlie(rules, hand.total, hand.cards)) {
        return Outcome::Charlie;
    }
    if (rules.dealer22Pushes && dealer.total == bestTotal + 1) {
        return Outcome::Push;
    }
    if (dealer.total > bestTotal || hand.total > dealer.total) {
        return Outcome::Win;
    }
    return hand.total == dealer.total ? outcomeOfTie(rules.ties) : Outcome::Lose;
}

int tenthsOfAWin(const Rules& rules, const FinalHand& hand) {
    if (rules.bonuses == Bonuses::None || hand.total != bestTotal || hand.doubled) {
        return tenthsInABet;
    }
    if (hand.cards >= 7 || hand.trio == Trio::Spades) {
        return 30;
    }
    if (hand.cards == 6 || hand.trio == Trio::Suited) {
        return 20;
    }
    return hand.cards == 5 || hand.trio == Trio::Mixed ? 15 : tenthsInABet;
}

int tenthsOf(const Rules& rules, const FinalHand& hand, Outcome outcome) {
    switch (outcome) {
    case Outcome::Blackjack:
        return tenthsInABet * blackjackPayout(rules).numerator / blackjackPayout(rules).denominator;
    case Outcome::EvenMoney: return tenthsInABet;
    case Outcome::Charlie:
    case Outcome::Win: return tenthsOfAWin(rules, hand);
    case Outcome::Surrender: return -tenthsInABet / 2;
    case Outcome::Bust:
    case Outcome::Lose: return -tenthsInABet;
    case Outcome::Push: break;
    }
    return 0;
}

} // namespace

Trio trioOf(std::span<const Card> cards) {
    const bool isOne =
        cards.size() == 3 && std::ranges::all_of(cards, isSixToEight) && totalOf(cards, false).value == bestTotal;
    return isOne ? trioInSuitsOf(cards) : Trio::None;
}

Trio trioWithinReach(std::span<const Card> cards) {
    if (cards.size() != 2 || !std::ranges::all_of(cards, isSixToEight)) {
        return Trio::None;
    }
    return !isPair(cards) || cards.front().rank == Rank::Seven ? trioInSuitsOf(cards) : Trio::None;
}

Money openingBetOf(const HandView& hand) {
    return Money::cents((hand.bet + hand.free).inCents() / hand.stake.whole());
}

FinalHand finalOf(const HandView& hand) {
    return {.total = hand.total.value,
            .cards = static_cast<int>(hand.cards.size()),
            .trio = trioOf(hand.cards),
            .blackjack = hand.blackjack,
            .doubled = hand.doubled,
            .surrendered = hand.surrendered,
            .tookEvenMoney = hand.tookEvenMoney};
}

Payoff payoffOf(const Rules& rules, const FinalHand& hand, FinalDealer dealer) {
    const Outcome outcome = outcomeOf(rules, hand, dealer);
    return {.outcome = outcome, .tenths = tenthsOf(rules, hand, outcome)};
}

bool waitsForDealer(const Rules& rules, const FinalHand& hand) {
    return hand.total <= bestTotal && !hand.surrendered && !hand.blackjack && !winsAtOnce(rules, hand) &&
           !isCharlie(rules, hand.total, hand.cards);
}

bool isCharlie(const Rules& rules, int total, int cards) {
    return rules.charlie > 0 && cards >= rules.charlie && total <= bestTotal;
}

} // namespace holecard
