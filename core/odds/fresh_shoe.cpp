#include "odds/fresh_shoe.h"

#include "odds/choices.h"
#include "odds/hand_solver.h"
#include "odds/swapping.h"

#include <algorithm>

namespace holecard {
namespace {

using Index = HandGraph::Index;

void spread(const HandSolver& solved, Index hand, double chance, std::vector<double>& reached) {
    const KindChances chances = solved.unseenAt(hand).chances();
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        reached[solved.hands()[hand].next[kind]] += chance * chances[kind];
    }
}

void addLaterHands(const HandSolver& solved, std::vector<LaterHand>& later) {
    const Rules& rules = solved.rules();
    std::vector reached(solved.layerCount(), std::vector<double>(solved.hands().size()));
    reached[0][HandGraph::first] = 1;
    const auto add = [&](Index hand, std::size_t layer, const HandState& state) {
        const double chance = reached[layer][hand];
        const auto gainOf = [&](Action action) {
            return checkHandAction(rules, state, action) ? std::nullopt
                                                         : std::optional(solved.gain(hand, action, layer));
        };
        if (state.cards < 2 || (layer == 0 && solved.prefersHit(hand))) {
            spread(solved, hand, chance, reached[0]);
        }
        if (asksAfterDouble(rules) && !checkHandAction(rules, state, Action::Double)) {
            spread(solved, hand, chance, reached[solved.layerAfterDouble(hand, layer)]);
        }
        if (state.cards > 2 || (state.cards == 2 && solved.holding().split)) {
            later.push_back({.kinds = solved.hands()[hand].drawn,
                             .total = state.total,
                             .cards = state.cards,
                             .stake = solved.stakeOf(layer),
                             .chance = chance,
                             .standing = solved.gain(hand, Action::Stand, layer),
                             .hitting = gainOf(Action::Hit),
                             .doubling = gainOf(Action::Double),
                             .rescuing = gainOf(Action::Surrender)});
        }
    };
    for (Index hand = HandGraph::first; hand < static_cast<Index>(solved.hands().size()); ++hand) {
        for (std::size_t layer = 0; layer < reached.size(); ++layer) {
            if (reached[layer][hand] > 0 && !stopsByItself(rules, solved.stateAt(hand, layer))) {
                add(hand, layer, solved.stateAt(hand, layer));
            }
        }
    }
}

/// The cases of two kinds that a bonus tells apart, each with its share of them.
std::vector<Opening> suitsOf(const Rules& rules, CardKind lower, CardKind higher) {
    const auto in = [&](Suit first, Suit second) {
        return std::array{Card{.rank = cardOfKind(lower).rank, .suit = first},
                          Card{.rank = cardOfKind(higher).rank, .suit = second}};
    };
    const std::array spades = in(Suit::Spades, Suit::Spades);
    if (!hasSuitBonuses(rules) || trioWithinReach(spades) == Trio::None) {
        return {{.cards = in(Suit::Spades, Suit::Hearts), .chance = 1}};
    }
    const double suited = stockOf(rules).cards().without(spades[0]).shareOfItsRank(spades[1]);
    return {{.cards = in(Suit::Spades, Suit::Hearts), .chance = 1 - suited},
            {.cards = in(Suit::Hearts, Suit::Hearts), .chance = suited * (suitCount - 1) / suitCount},
            {.cards = spades, .chance = suited / suitCount}};
}

void price(Opening& opening, const HandSolver& solved, Rank up) {
    const Rules& rules = solved.rules();
    const auto [lower, higher] = opening.cards;
    const Index half = solved.hands()[HandGraph::first].next[kindOf(lower.rank)];
    const Index hand = solved.hands()[half].next[kindOf(higher.rank)];
    const double orders = lower.rank == higher.rank ? 1 : 2;
    opening.chance *= orders * solved.unseenAt(HandGraph::first).chances()[kindOf(lower.rank)] *
                      solved.unseenAt(half).chances()[kindOf(higher.rank)];

    KnownHand known{.cards = opening.cards,
                    .state = stateOf(rules, opening.cards, up),
                    .blackjack = isBlackjack(rules, opening.cards)};
    if (hasSuitBonuses(rules)) {
        known.suits = stockOf(rules).cards().without(lower).without(higher);
    }
    opening.gains = gainsOfChoices(solved, hand, half, known);
    opening.atThePeek = gainAtThePeek(solved, hand, known.blackjack);
    opening.played = opening.gains.best().value;
    opening.swapped = known.blackjack ? solved.gain(hand, Action::Stand) : opening.played;
    if (!known.blackjack && asksSurrenderFirst(rules, up)) {
        opening.gains.add(Action::Surrender, gainOfSurrenderingFirst(rules) - opening.atThePeek);
    }
}

std::vector<AgainstDealer> dealersStarts(const Rules& rules, const Unseen& full) {
    std::vector<AgainstDealer> starts;
    for (CardKind up = 0; up < kindCount; ++up) {
        if (rules.holeCard != HoleCard::Exposed) {
            starts.push_back({.shown = {cardOfKind(up)}, .chance = full.chances()[up]});
            continue;
        }
        for (CardKind other = up; other < kindCount; ++other) {
            starts.push_back(
                {.shown = {cardOfKind(up), cardOfKind(other)},
                 .chance = (other == up ? 1 : 2) * full.chances()[up] * full.without(up).chances()[other]});
        }
    }
    return starts;
}

void analyseAgainst(AgainstDealer& against, const Rules& rules, const HandGraph& hands, Unseen shoe, Detail detail) {
    for (const Card card : against.shown) {
        shoe = shoe.without(kindOf(card.rank));
    }
    Dealer dealer(rules, against.shown);
    HandSolver solver(rules, hands, dealer);
    solver.solve(shoe);
    against.chanceOfPlay = dealer.chanceOfPlay(shoe);
    against.busts = against.chanceOfPlay > 0 ? dealer.oddsFor(shoe).bust / against.chanceOfPlay : 0;
    for (CardKind lower = 0; lower < kindCount; ++lower) {
        for (CardKind higher = lower; higher < kindCount; ++higher) {
            for (Opening& opening : suitsOf(rules, lower, higher)) {
                price(opening, solver, against.shown.front().rank);
                against.openings.push_back(std::move(opening));
            }
        }
    }
    if (detail == Detail::Openings) {
        return;
    }
    addLaterHands(solver, against.later);
    if (rules.freeBets) {
        HandSolver forFree(rules, hands, dealer,
                           {.stake = {.chips = 0, .free = 1}, .split = true, .hasOpeningBet = false});
        forFree.solveLike(solver);
        addLaterHands(forFree, against.later);
    }
}

} // namespace

std::vector<AgainstDealer> analyseFirstRound(const Rules& rules, const Unseen& full, Detail detail) {
    const HandGraph hands({}, rules.softAces, rules.charlie);
    std::vector<AgainstDealer> starts = dealersStarts(rules, full);
    for (AgainstDealer& against : starts) {
        analyseAgainst(against, rules, hands, full, detail);
    }
    return starts;
}

double valueOfFreshShoe(const Rules& rules) {
    return valueOfFreshShoe(rules, analyseFirstRound(rules, Unseen::fullShoe(stockOf(rules))));
}

double valueOfFreshShoe(const Rules& rules, const std::vector<AgainstDealer>& analysed) {
    if (rules.swap) {
        return valueOfTwoHands(rules, analysed) / handsDealt(rules);
    }
    double value = 0;
    for (const AgainstDealer& against : analysed) {
        for (const Opening& opening : against.openings) {
            value += against.chance * opening.chance * (opening.gains.best().value + opening.atThePeek);
        }
    }
    return value;
}

} // namespace holecard
