#include "odds/analysis.h"

#include "game/legality.h"
#include "odds/choices.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

std::optional<SituationProblem> checkCounts(const Situation& situation) {
    const Unseen full = Unseen::fullShoe(situation.rules.decks);
    KindCounts named{};
    ++named[kindOf(situation.up.rank)];
    for (const Card card : situation.hand) {
        ++named[kindOf(card.rank)];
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
    return odds;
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
    const Dealer dealer(rules, kindOf(situation.up.rank));
    if (rules.decks && !hasCardsEnough(dealer, situation.unseen)) {
        return SituationProblem{.fault = SituationFault::TooFewCards};
    }
    if (dealer.chanceOfPlay(situation.unseen) == 0) {
        return SituationProblem{.fault = SituationFault::CertainBlackjack};
    }
    return std::nullopt;
}

Unseen unseenOffTheTop(const Rules& rules, std::span<const Card> hand, Card up) {
    Unseen unseen = Unseen::fullShoe(rules.decks).without(kindOf(up.rank));
    for (const Card card : hand) {
        unseen = unseen.without(kindOf(card.rank));
    }
    return unseen;
}

Analysis analyse(const Situation& situation) {
    const auto& [rules, cards, up, unseen, handsInSeat] = situation;
    Dealer dealer(rules, kindOf(up.rank));

    // A split is priced from the hand of one card, with the other back among the unseen.
    const bool splits = std::ranges::count(choicesFor(rules, cards, handsInSeat), Action::Split) > 0;
    const CardKind pair = kindOf(cards.front().rank);
    Unseen shoe = unseen;
    shoe.counts[pair] += splits && rules.decks ? 1 : 0;
    const auto start = std::span(cards).first(splits ? 1 : cards.size());
    const HandGraph hands(start, rules.softAces, rules.charlie);
    HandSolver solver(rules, hands, dealer);
    solver.solve(shoe);
    const HandGraph::Index hand = splits ? hands[HandGraph::first].next[pair] : HandGraph::first;

    Analysis analysis{.dealer = dealer.oddsFor(unseen),
                      .bustChance = bustChanceOf(hands[hand].total(), dealer, unseen)};
    const ActionValues gains = gainsOfChoices(solver, hand, HandGraph::first, cards, handsInSeat);
    for (const auto [action, gain] : gains.ranked()) {
        analysis.values.add(action, gain / dealer.chanceOfPlay(unseen));
    }
    if (dealer.peeks()) {
        analysis.dealer = givenNoBlackjack(analysis.dealer);
    }
    return analysis;
}

ActionValues valuesOfInsurance(const Unseen& unseen) {
    const double ten = unseen.chances()[tenKind];
    ActionValues values;
    values.add(Action::Decline, 0);
    values.add(Action::Insure, ten - 0.5 * (1 - ten));
    return values;
}

} // namespace holecard
