#include "odds/hand_graph.h"

#include <utility>

namespace holecard {

HandGraph::HandGraph(std::span<const Card> cards, bool softAces, int mostCards, int highestTotal)
    : m_firstCards(cards.begin(), cards.end()), m_highestTotal(highestTotal), m_hands(first + 1) {
    Hand& start = m_hands[first];
    for (const Card card : cards) {
        ++start.cards;
        start.points = static_cast<std::uint8_t>(start.points + pointsOf(card.rank));
        start.hasSoftAce = start.hasSoftAce || (softAces && card.rank == Rank::Ace);
    }
    // Each hand is made once, by drawing its cards from the lowest up, and so needs no looking up.
    std::size_t begin = first;
    while (begin < m_hands.size() && (mostCards == 0 || std::cmp_less(m_hands[begin].cards, mostCards))) {
        const std::size_t end = m_hands.size();
        for (std::size_t index = begin; index < end; ++index) {
            addHigherDraws(index, softAces);
        }
        for (std::size_t index = begin; index < end; ++index) {
            linkLowerDraws(m_hands[index]);
        }
        begin = end;
    }
}

std::vector<Card> HandGraph::cardsAt(std::size_t index) const {
    std::vector<Card> cards = m_firstCards;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        cards.insert(cards.end(), m_hands[index].drawn[kind], cardOfKind(kind));
    }
    return cards;
}

void HandGraph::addHigherDraws(std::size_t index, bool softAces) {
    const Hand from = m_hands[index];
    for (CardKind kind = from.highest; kind < kindCount && from.points + pointsOfKind(kind) <= m_highestTotal; ++kind) {
        m_hands[index].next[kind] = static_cast<Index>(m_hands.size());
        Hand& hand = m_hands.emplace_back();
        hand.drawn = from.drawn;
        hand.parent = static_cast<Index>(index);
        hand.highest = static_cast<std::uint8_t>(kind);
        hand.cards = static_cast<std::uint8_t>(from.cards + 1);
        hand.points = static_cast<std::uint8_t>(from.points + pointsOfKind(kind));
        hand.hasSoftAce = from.hasSoftAce || (softAces && kind == aceKind);
        ++hand.drawn[kind];
    }
}

// A lower card leads where it would have led had it come before the highest.
void HandGraph::linkLowerDraws(Hand& hand) const {
    for (CardKind kind = 0; kind < hand.highest; ++kind) {
        hand.next[kind] = m_hands[m_hands[hand.parent].next[kind]].next[hand.highest];
    }
}

} // namespace holecard
