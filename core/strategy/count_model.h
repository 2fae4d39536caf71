#pragma once

#include "game/rules.h"
#include "strategy/counting.h"

#include <map>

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
    [[nodiscard]] double tiltWithout(const KindCounts& seen) const;
    /// In the middle of all that give this count. A running count is taken halfway to the cut card.
    [[nodiscard]] double tiltAt(int count) const;
    /// The lowest count that has at least this tilt.
    [[nodiscard]] int firstCountAt(double tilt) const;

    struct Occurrence {
        double share = 0;
        /// The mean.
        double tilt = 0;
    };
    /// By the count that the player arrives at with these cards on the table, in any round up to the cut card.
    [[nodiscard]] const std::map<int, Occurrence>& occurrencesWith(const KindCounts& seen) const;

private:
    /// All that a count knows of some cards.
    struct Tally {
        int cards = 0;
        int halves = 0;

        friend auto operator<=>(const Tally&, const Tally&) = default;
    };

    [[nodiscard]] Tally tallyOf(const KindCounts& cards) const;
    [[nodiscard]] double tiltAfter(Tally seen) const;
    void addRound(std::map<int, Occurrence>& occurrences, Tally onTheTable, int discards) const;

    Tags m_tags;
    Counter m_counter;
    bool m_hasTrueCount;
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
    /// In halves. The running counts after so many cards lie this far apart.
    int m_gap = 0;
    mutable std::map<Tally, std::map<int, Occurrence>> m_occurrences;
};

} // namespace holecard
