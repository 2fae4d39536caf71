#include "cards/hand.h"

namespace holecard {

Total totalOf(std::span<const Card> cards, bool softAces) {
    int points = 0;
    bool hasAce = false;
    for (const Card card : cards) {
        points += pointsOf(card.rank);
        hasAce = hasAce || card.rank == Rank::Ace;
    }
    return totalOf(points, softAces && hasAce);
}

bool isPair(std::span<const Card> cards) {
    return cards.size() == 2 && pointsOf(cards[0].rank) == pointsOf(cards[1].rank);
}

} // namespace holecard
