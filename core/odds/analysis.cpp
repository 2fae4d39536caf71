#include "odds/analysis.h"

#include "game/legality.h"
#include "odds/choices.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

std::optional<SituationProblem> checkCounts(const Situation& situation) {
    const Unseen full = Unseen::fullShoe(stockOf(situation.rules));
    KindCounts named{};
    for (const std::vector<Card>& cards : {situation.dealersCards(), situation.hand}) {
        for (const Card card : cards) {
            ++named[kindOf(card.rank)];
        }
    }
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        const int count = situation.unseen.counts[kind];
        if (count < 0) {
            return SituationProblem{.fault = SituationFault::NegativeCount, .kind = kind};
        }
        if (!situation.rules.decks && count > 0) {
            return SituationProblem{.fault = SituationFault::CountsOfInfiniteDecks};
        }
        if (situation.rules.decks && count > full.counts[kind] - named[kind]) {
            return SituationProblem{.fault = SituationFault::TooManyOfAKind, .kind = kind};
        }
    }
    return std::nullopt;
}

/// Enough for the dealer, after any one card to the player.
bool hasCardsEnough(const Dealer& dealer, const Unseen& unseen) {
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        if (!dealer.canFinishFrom(unseen.without(kind))) {
            return false;
        }
    }
    return true;
}

double bustChanceOf(Total total, const Dealer& dealer, const Unseen& unseen) {
    const KindChances chances = unseen.chances();
    double chance = 0;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        if (!total.soft && total.value + pointsOfKind(kind) > bestTotal) {
            chance += chances[kind] * dealer.chanceOfPlay(unseen.without(kind));
        }
    }
    return chance / dealer.chanceOfPlay(unseen);
}

DealerOdds givenNoBlackjack(DealerOdds odds) {
    const double rest = 1 - std::exchange(odds.blackjack, 0);
    for (double& total : odds.totals) {
        total /= rest;
    }
    odds.bust /= rest;
    odds.twentyTwo /= rest;
    return odds;
}

/// A sure payout is given exactly, and not as rounding has left it.
double tidied(double value) {
    const double payout = std::round(value * tenthsInABet) / tenthsInABet;
    return std::abs(value - payout) < 1e-14 ? payout + 0.0 : value;
}

} // namespace

std::optional<SituationProblem> checkSituation(const Situation& situation) {
    const Rules& rules = situation.rules;
    if (situation.hand.size() < 2) {
        return SituationProblem{.fault = SituationFault::ShortHand};
    }
    if (totalOf(situation.hand, rules.softAces).isBust()) {
        return SituationProblem{.fault = SituationFault::Bust};
    }
    if (rules.charlie > 0 && std::cmp_greater(situation.hand.size(), rules.charlie)) {
        return SituationProblem{.fault = SituationFault::PastCharlie};
    }
    if (const auto problem = checkCounts(situation)) {
        return problem;
    }
    const Dealer dealer(rules, situation.dealersCards());
    if (rules.decks && !hasCardsEnough(dealer, situation.unseen)) {
        return SituationProblem{.fault = SituationFault::TooFewCards};
    }
    if (dealer.chanceOfPlay(situation.unseen) == 0) {
        return SituationProblem{.fault = SituationFault::CertainBlackjack};
    }
    return std::nullopt;
}

Unseen unseenOffTheTop(const Rules& rules, std::span<const Card> hand, std::span<const Card> dealers) {
    Unseen unseen = Unseen::fullShoe(stockOf(rules));
    for (const std::span<const Card> cards : {hand, dealers}) {
        for (const Card card : cards) {
            unseen = unseen.without(kindOf(card.rank));
        }
    }
    return unseen;
}

Analysis analyse(const Situation& situation) {
    const Rules& rules = situation.rules;
    const std::vector<Card>& cards = situation.hand;
    const bool isDealt = situation.handsInSeat == 1;
    const KnownHand known{.cards = cards,
                          .state = stateOf(rules, cards, situation.up.rank, situation.handsInSeat, situation.stake),
                          .blackjack = isDealt && !situation.swapped && isBlackjack(rules, cards),
                          .suits = situation.suits};
    Unseen unseen = situation.unseen;
    unseen.deck = rules.deck;
    Dealer dealer(rules, situation.dealersCards());

    // A split is priced from the hand of one card, with the other back among the unseen.
    const bool splits = !checkHandAction(rules, known.state, Action::Split);
    const CardKind pair = kindOf(cards.front().rank);
    Unseen shoe = unseen;
    shoe.counts[pair] += splits && rules.decks ? 1 : 0;
    const std::span<const Card> held(cards.data(), splits ? 1 : cards.size());
    const HandGraph hands(held, rules.softAces, rules.charlie);
    HandSolver solver(rules, hands, dealer,
                      {.stake = situation.stake, .split = !isDealt, .hasOpeningBet = situation.hasOpeningBet});
    solver.solve(shoe);

    const HandGraph::Index hand = splits ? hands[HandGraph::first].next[pair] : HandGraph::first;
    Analysis analysis{.dealer = dealer.oddsFor(unseen),
                      .bustChance = bustChanceOf(hands[hand].total(), dealer, unseen)};
    const ActionValues gains = gainsOfChoices(solver, hand, HandGraph::first, known);
    for (const auto [action, gain] : gains.ranked()) {
        analysis.values.add(action, tidied(gain / dealer.chanceOfPlay(unseen)));
    }
    if (isDealt && cards.size() == 2 && !known.blackjack && asksSurrenderFirst(rules, situation.up.rank)) {
        ActionValues& first = analysis.beforeThePeek.emplace();
        first.add(Action::Decline, gains.best().value + gainAtThePeek(solver, hand, false));
        first.add(Action::Surrender, gainOfSurrenderingFirst(rules));
    }
    if (dealer.peeks()) {
        analysis.dealer = givenNoBlackjack(analysis.dealer);
    }
    return analysis;
}

ActionValues valuesOfSwap(Situation situation, const std::vector<Card>& otherHand) {
    std::array hands{situation.hand, otherHand};
    ActionValues values;
    for (const Action action : {Action::Keep, Action::Swap}) {
        situation.swapped = action == Action::Swap;
        double sum = 0;
        for (const std::vector<Card>& hand : hands) {
            situation.hand = hand;
            sum += analyse(situation).values.best().value;
        }
        values.add(action, sum);
        std::swap(hands[0].back(), hands[1].back());
    }
    return values;
}

ActionValues valuesOfInsurance(const Unseen& unseen) {
    const double ten = unseen.chances()[tenKind];
    ActionValues values;
    values.add(Action::Decline, 0);
    values.add(Action::Insure, 0.5 * ((insurancePays * ten) - (1 - ten)));
    return values;
}

} // namespace holecard
