#include "odds/hand_solver.h"

#include "odds/action_values.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace holecard {
namespace {

/// That three cards of a trio are of one suit, if the shoe's suits are even.
double chanceOfOneSuit(const Rules& rules, std::span<const Card> trio) {
    if (!rules.decks || trio.front().rank != trio.back().rank) {
        return 1.0 / (suitCount * suitCount);
    }
    const double copies = *rules.decks;
    return (copies - 1) * (copies - 2) / (((suitCount * copies) - 1) * ((suitCount * copies) - 2));
}

} // namespace

HandSolver::HandSolver(const Rules& rules, const HandGraph& hands, Dealer& dealer, Holding holding)
    : m_rules(&rules),
      m_hands(&hands),
      m_dealer(&dealer),
      m_holding(holding),
      m_hasTrios(hasSuitBonuses(rules)),
      m_needs(hands.size()),
      m_placeOfOdds(hands.size()),
      m_prefersHit(hands.size()) {
    addLayers(holding.stake);
    if (rules.freeBets && holding.stake.doubles() == 0) {
        m_afterFreeDouble = m_layers.size();
        addLayers(holding.stake.doubled(true));
    }
}

void HandSolver::solve(const Unseen& shoe) {
    begin(shoe, HandGraph::first);
    listEveryChoice();
    priceStanding();
    chooseBackwards();
}

void HandSolver::solveLike(const HandSolver& solved) {
    begin(solved.m_shoe, HandGraph::first);
    listEveryChoice();
    m_placeOfOdds = solved.m_placeOfOdds;
    m_odds = solved.m_odds;
    chooseBackwards();
}

void HandSolver::follow(const Plan& plan, const Unseen& shoe, Index start) {
    begin(shoe, start);
    for (Index hand = start; hand < static_cast<Index>(m_needs.size()); ++hand) {
        bool stands = false;
        for (std::uint8_t layer = 0; m_needs[hand] >> layer != 0; ++layer) {
            if ((m_needs[hand] >> layer & 1U) != 0) {
                const Action action = plan[layer][hand];
                stands = stands || action == Action::Stand;
                visit({.hand = hand,
                       .layer = layer,
                       .mayHit = action == Action::Hit,
                       .mayDouble = action == Action::Double});
            }
        }
        if (stands) {
            markStanding(hand);
        }
    }
    priceStanding();
    for (const Visit& each : std::views::reverse(m_visits)) {
        m_layers[each.layer].values[each.hand] = payback(each.hand, plan[each.layer][each.hand], each.layer);
    }
}

double HandSolver::gain(Index hand, Action action, std::size_t layer) const {
    return payback(hand, action, layer) + ofABust(hand, layer);
}

double HandSolver::gainOfStanding(Index hand, const FinalHand& known) const {
    return m_layers.front().paybacks.of(known, m_odds[m_placeOfOdds[hand]]) + ofABust(hand, 0);
}

HandSolver::Plan HandSolver::plan() const {
    Plan plan(m_layers.size());
    std::ranges::transform(m_layers, plan.begin(), &Layer::actions);
    return plan;
}

HandState HandSolver::stateAt(Index hand, std::size_t layer) const {
    const HandGraph::Hand& at = (*m_hands)[hand];
    return {.total = at.total(),
            .cards = at.cards,
            .hands = m_holding.split ? 2 : 1,
            .doubles = stakeOf(layer).doubles(),
            .up = m_dealer->up()};
}

std::size_t HandSolver::layerAfterDouble(Index hand, std::size_t layer) const {
    const bool forFree = layer == 0 && m_afterFreeDouble > 0 && isFree(*m_rules, stateAt(hand), Action::Double);
    return forFree ? m_afterFreeDouble : m_layers[layer].afterPaidDouble;
}

void HandSolver::addLayers(Stake stake) {
    for (; stake.doubles() <= m_rules->redoubles + 1; stake = stake.doubled(false)) {
        const int unlessPeeked =
            blackjackSparesRaises(*m_rules) ? std::min(stake.chips, m_holding.hasOpeningBet ? 1 : 0) : stake.chips;
        const Exposure exposure{.stake = stake, .atRisk = m_dealer->peeks() ? 0 : unlessPeeked};
        m_layers.push_back({.paybacks = Paybacks(*m_rules, exposure, m_dealer->peeks()),
                            .afterPaidDouble = m_layers.size() + 1,
                            .values = std::vector<double>(m_hands->size()),
                            .actions = std::vector(m_hands->size(), Action::Stand)});
    }
}

void HandSolver::begin(const Unseen& shoe, Index start) {
    m_shoe = shoe;
    m_shoeSize = shoe.size();
    for (std::vector<Index>& hands : m_stood) {
        hands.clear();
    }
    m_visits.clear();
    std::ranges::fill(m_needs, std::uint8_t{0});
    m_needs[start] = 1;
}

void HandSolver::listEveryChoice() {
    for (Index hand = HandGraph::first; hand < static_cast<Index>(m_needs.size()); ++hand) {
        for (std::uint8_t layer = 0; m_needs[hand] >> layer != 0; ++layer) {
            if ((m_needs[hand] >> layer & 1U) != 0) {
                const HandState state = stateAt(hand, layer);
                const bool goesOn = !stopsByItself(*m_rules, state);
                const auto may = [&](Action action) { return goesOn && !checkHandAction(*m_rules, state, action); };
                visit({.hand = hand,
                       .layer = layer,
                       .mayHit = may(Action::Hit),
                       .mayDouble = may(Action::Double),
                       .mayRescue = state.doubles > 0 && may(Action::Surrender)});
            }
        }
        if (m_needs[hand] != 0) {
            markStanding(hand);
        }
    }
}

void HandSolver::visit(const Visit& visit) {
    m_visits.push_back(visit);
    if (visit.mayHit) {
        markDraws(visit.hand, visit.layer);
    }
    if (visit.mayDouble) {
        markDraws(visit.hand, layerAfterDouble(visit.hand, visit.layer));
    }
}

void HandSolver::markDraws(Index hand, std::size_t layer) {
    const HandGraph::Hand& from = (*m_hands)[hand];
    const bool runOut = from.cards - (*m_hands)[HandGraph::first].cards >= m_shoeSize;
    const auto need = static_cast<std::uint8_t>(1U << layer);
    // Higher cards only bust.
    const CardKind kinds = std::min<CardKind>(kindCount, bestTotal - from.points);
    for (CardKind kind = 0; kind < kinds; ++kind) {
        if (runOut || std::cmp_greater(m_shoe.counts[kind], from.drawn[kind])) {
            m_needs[from.next[kind]] |= need;
        }
    }
}

void HandSolver::markStanding(Index hand) {
    m_stood[std::max(0, (*m_hands)[hand].total().value - lowestStandingTotal)].push_back(hand);
}

void HandSolver::priceStanding() {
    m_questions.clear();
    for (const std::vector<Index>& hands : m_stood) {
        for (const Index hand : hands) {
            m_placeOfOdds[hand] = static_cast<Index>(m_questions.size());
            m_questions.push_back({.shoe = unseenAt(hand), .total = (*m_hands)[hand].total().value});
        }
    }
    m_odds = m_dealer->oddsAgainst(m_questions);
}

void HandSolver::chooseBackwards() {
    for (const Visit& each : std::views::reverse(m_visits)) {
        ActionValue best{.action = Action::Stand, .value = paybackOfStanding(each.hand, each.layer)};
        const auto consider = [&](bool allowed, Action action) {
            if (const double value = allowed ? payback(each.hand, action, each.layer) : best.value;
                value > best.value + roundingSlack) {
                best = {.action = action, .value = value};
            }
        };
        consider(each.mayHit, Action::Hit);
        if (each.layer == 0) {
            m_prefersHit[each.hand] = best.action == Action::Hit ? 1 : 0;
        }
        consider(each.mayRescue, Action::Surrender);
        consider(each.mayDouble, Action::Double);
        m_layers[each.layer].values[each.hand] = best.value;
        m_layers[each.layer].actions[each.hand] = best.action;
    }
}

double HandSolver::payback(Index hand, Action action, std::size_t layer) const {
    if (action == Action::Hit) {
        return afterOneCard(hand, m_layers[layer].values);
    }
    if (action == Action::Double) {
        const std::size_t next = layerAfterDouble(hand, layer);
        return afterOneCard(hand, m_layers[next].values) + ofABust(hand, next) - ofABust(hand, layer);
    }
    if (action == Action::Surrender) {
        // Of the dealer's ending, only a blackjack can matter to it.
        const double blackjack = m_dealer->blackjackChance(unseenAt(hand));
        return m_layers[layer].paybacks.of({.surrendered = true}, {.blackjack = blackjack, .bust = 1 - blackjack});
    }
    return paybackOfStanding(hand, layer);
}

double HandSolver::paybackOfStanding(Index hand, std::size_t layer) const {
    const HandGraph::Hand& at = (*m_hands)[hand];
    if (m_hasTrios && at.cards == 3 && at.points == bestTotal) {
        return paybackOfTrio(hand, layer);
    }
    return m_layers[layer].paybacks.of(at.total().value, at.cards, m_odds[m_placeOfOdds[hand]]);
}

double HandSolver::paybackOfTrio(Index hand, std::size_t layer) const {
    const auto as = [&](Trio trio) {
        return m_layers[layer].paybacks.of({.total = bestTotal, .cards = 3, .trio = trio}, m_odds[m_placeOfOdds[hand]]);
    };
    const std::vector<Card> cards = m_hands->cardsAt(hand);
    if (trioOf(cards) == Trio::None) {
        return as(Trio::None);
    }
    return std::lerp(as(Trio::Mixed), std::lerp(as(Trio::Suited), as(Trio::Spades), 1.0 / suitCount),
                     chanceOfOneSuit(*m_rules, cards));
}

double HandSolver::ofABust(Index hand, std::size_t layer) const {
    return m_layers[layer].paybacks.exposure().ofABust(m_dealer->blackjackChance(unseenAt(hand)));
}

double HandSolver::afterOneCard(Index hand, const std::vector<double>& paybacks) const {
    const HandGraph::Hand& from = (*m_hands)[hand];
    double sum = 0;
    int cards = 0;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        const int left = std::max(0, m_shoe.counts[kind] - from.drawn[kind]);
        sum += left * paybacks[from.next[kind]];
        cards += left;
    }
    if (cards == 0) {
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            sum += kindsIn(m_shoe.deck)[kind] * paybacks[from.next[kind]];
            cards += kindsIn(m_shoe.deck)[kind];
        }
    }
    return sum / cards;
}

} // namespace holecard
