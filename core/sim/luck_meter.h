#pragma once

#include "sim/luck_tables.h"
#include "sim/round_trace.h"

namespace holecard {

/// The cards of a shoe that no round has shown yet.
struct alignas(16) CardsLeft {
    /// The last of the padding holds their sum, so that one subtraction takes a card.
    WorthRow counts{};

    [[nodiscard]] float size() const { return counts.back(); }
};

/// A card's luck is the round's worth after it, less the mean of that worth over the cards that were really left. That
/// averages exactly 0, so a result less its luck has the same mean as the result, and far less noise.
class LuckMeter {
public:
    /// The dealer's tables must outlive it.
    LuckMeter(const Rules& rules, const DealerTables& dealer, LuckTables tables);

    [[nodiscard]] const CardsLeft& fullShoe() const { return m_fullShoe; }
    /// In tenths, for the player's seats. It takes the round's cards, from `start` to `end`, out of those left.
    [[nodiscard]] float measure(const RoundTrace& trace, const LaidOutShoe& shoe, std::size_t start, std::size_t end,
                                CardsLeft& left) const;

private:
    class Reckoning;

    const DealerTables* m_dealer;
    LuckTables m_tables;
    HoleCard m_holeCard;
    bool m_isInfinite;
    std::size_t m_handsInASeat;
    CardsLeft m_fullShoe;
    /// What each kind of card takes from those left, which with infinite decks is nothing.
    std::array<CardsLeft, kindCount> m_oneOf{};
};

} // namespace holecard
