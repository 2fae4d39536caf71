#include "odds/hand_solver.h"

#include "odds/action_values.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

constexpr std::uint8_t playingNeeded = 1;
constexpr std::uint8_t standingNeeded = 2;

double paybackOf(Ties ties) {
    switch (ties) {
    case Ties::Player: return 2;
    case Ties::Dealer: return 0;
    case Ties::Push: break;
    }
    return 1;
}

} // namespace

HandSolver::HandSolver(const Rules& rules, const HandGraph& hands, Dealer& dealer)
    : m_rules(rules),
      m_paybackOfTie(paybackOf(rules.ties)),
      m_hands(&hands),
      m_dealer(&dealer),
      m_needs(hands.size()),
      m_standing(hands.size()),
      m_playedOn(hands.size()) {}

void HandSolver::solve(const Unseen& shoe) {
    begin(shoe, HandGraph::first);
    for (Index hand = HandGraph::first; hand < static_cast<Index>(m_needs.size()); ++hand) {
        if (m_needs[hand] != 0) {
            markStanding(hand);
            if (!stops(hand)) {
                m_hit.push_back(hand);
                markDraws(hand, playingNeeded);
            }
        }
    }
    priceStanding();
    std::ranges::for_each(m_hit.rbegin(), m_hit.rend(), [this](Index hand) {
        const double hitting = afterOneCard(hand, m_playedOn);
        m_playedOn[hand] = hitting > m_standing[hand] + roundingSlack ? hitting : m_standing[hand];
    });
}

void HandSolver::follow(const Plan& plan, const Unseen& shoe, Index start) {
    begin(shoe, start);
    for (Index hand = start; hand < static_cast<Index>(m_needs.size()); ++hand) {
        const std::uint8_t needs = m_needs[hand];
        if (needs == 0) {
            continue;
        }
        const Action action = (needs & playingNeeded) != 0 ? plan[hand] : Action::Stand;
        if (action == Action::Stand || (needs & standingNeeded) != 0) {
            markStanding(hand);
        }
        if (action == Action::Hit) {
            m_hit.push_back(hand);
            markDraws(hand, playingNeeded);
        } else if (action == Action::Double) {
            markDraws(hand, standingNeeded);
        }
    }
    priceStanding();
    std::ranges::for_each(m_hit.rbegin(), m_hit.rend(),
                          [this](Index hand) { m_playedOn[hand] = afterOneCard(hand, m_playedOn); });
}

double HandSolver::gain(Index hand, Action action) const {
    const double stake = m_dealer->chanceOfPlay(unseenAt(hand));
    if (action == Action::Double) {
        return 2 * (afterOneCard(hand, m_standing) - stake);
    }
    return (action == Action::Hit ? afterOneCard(hand, m_playedOn) : m_standing[hand]) - stake;
}

bool HandSolver::stops(Index hand) const {
    return (*m_hands)[hand].total().value == bestTotal || isCharlie(hand);
}

void HandSolver::begin(const Unseen& shoe, Index start) {
    m_shoe = shoe;
    m_shoeSize = shoe.size();
    for (std::vector<Index>& hands : m_stood) {
        hands.clear();
    }
    m_hit.clear();
    std::ranges::fill(m_needs, std::uint8_t{0});
    m_needs[start] = playingNeeded;
}

void HandSolver::markDraws(Index hand, std::uint8_t need) {
    const HandGraph::Hand& from = (*m_hands)[hand];
    const bool runOut = from.cards - (*m_hands)[HandGraph::first].cards >= m_shoeSize;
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
            m_questions.push_back({.shoe = unseenAt(hand), .total = (*m_hands)[hand].total().value});
        }
    }
    const std::vector<DealerOdds> odds = m_dealer->oddsAgainst(m_questions);
    auto answer = odds.begin();
    for (const std::vector<Index>& hands : m_stood) {
        for (const Index hand : hands) {
            m_playedOn[hand] = m_standing[hand] = paybackOfStanding(hand, *answer++);
        }
    }
}

bool HandSolver::isCharlie(Index hand) const {
    return m_rules.charlie > 0 && std::cmp_greater_equal((*m_hands)[hand].cards, m_rules.charlie);
}

double HandSolver::paybackOfStanding(Index hand, const DealerOdds& odds) const {
    if (isCharlie(hand)) {
        return 2 * (1 - odds.blackjack);
    }
    const int above = (*m_hands)[hand].total().value - lowestStandingTotal;
    double wins = odds.bust;
    for (int lower = 0; lower < above; ++lower) {
        wins += odds.totals[lower];
    }
    return 2 * wins + (above >= 0 ? m_paybackOfTie * odds.totals[above] : 0);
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
            sum += kindsInDeck[kind] * paybacks[from.next[kind]];
        }
    }
    return sum / (cards > 0 ? cards : cardsInDeck);
}

} // namespace holecard
