#pragma once

#include "game/rules.h"
#include "strategy/counting.h"

#include <span>

namespace holecard {

/// What a count says about the cards that are left, on average.
///
/// A tilt is the true count that the tags would give if they were shifted to balance. At a tilt, each kind of card is
/// short in proportion to its tag.
class CountModel {
public:
    /// The decks must be finite.
    CountModel(const Rules& rules, const CountingMethod& method);

    /// The tilt that says as much as a Hi-Lo count of 1.
    [[nodiscard]] double unit() const;
    /// Of so many decks that a hand takes nothing from it.
    [[nodiscard]] Unseen hugeShoeAt(double tilt) const;
    /// Of a fresh shoe that lacks these.
    [[nodiscard]] double tiltWithout(std::span<const Card> cards) const;
    /// In the middle of all that give this count. A running count is taken halfway to the cut card.
    [[nodiscard]] double tiltAt(int count) const;
    /// How often a tilt is met, up to a constant.
    [[nodiscard]] double densityAt(double tilt) const;

private:
    Rounding m_rounding;
    double m_imbalance;
    /// The true count that a fresh shoe lacks of 0, or a running count gains over a deck.
    double m_drift = 0;
    Deck m_deck;
    double m_size;
    double m_dealt;
    KindChances m_centred{};
    /// Over 52 cards.
    double m_sumOfSquares = 0;
};

} // namespace holecard
