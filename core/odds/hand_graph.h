#pragma once

#include "cards/hand.h"
#include "odds/unseen.h"

#include <cstdint>
#include <span>
#include <vector>

namespace holecard {

/// Every hand that drawing can make of a first one without a bust, whatever the order of its cards. A hand comes after
/// all that lead to it, so one pass either way is an induction.
class HandGraph {
public:
    using Index = std::uint16_t;
    /// Every bust is this one entry.
    static constexpr Index bust = 0;
    static constexpr Index first = 1;

    struct Hand {
        /// Beyond the first hand's cards.
        std::array<std::uint8_t, kindCount> drawn{};
        std::array<Index, kindCount> next{};
        /// This hand without its highest drawn card, and that card.
        Index parent = bust;
        std::uint8_t highest = 0;
        std::uint8_t cards = 0;
        std::uint8_t points = 0;
        bool hasSoftAce = false;

        [[nodiscard]] Total total() const { return totalOf(points, hasSoftAce); }
    };

    /// A hand of `mostCards` leads nowhere; 0 sets no limit. Totals up to `highestTotal` are kept apart from the bust.
    HandGraph(std::span<const Card> cards, bool softAces, int mostCards = 0, int highestTotal = bestTotal);

    [[nodiscard]] const Hand& operator[](std::size_t index) const { return m_hands[index]; }
    [[nodiscard]] std::size_t size() const { return m_hands.size(); }
    [[nodiscard]] std::vector<Card> cardsAt(std::size_t index) const;

private:
    void addHigherDraws(std::size_t index, bool softAces);
    void linkLowerDraws(Hand& hand) const;

    std::vector<Card> m_firstCards;
    int m_highestTotal;
    std::vector<Hand> m_hands;
};

} // namespace holecard
