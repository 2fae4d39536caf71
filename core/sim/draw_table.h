#pragma once

#include "odds/unseen.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace holecard {

/// How a hand ends: its total up to 21, or one of these.
using Ending = std::uint8_t;
inline constexpr Ending bustEnding = 22;
inline constexpr Ending blackjackEnding = 23;
inline constexpr Ending charlieEnding = 24;
inline constexpr Ending surrenderEnding = 25;
inline constexpr std::size_t endingCount = 32;

/// Ways of drawing to a hand, as a state machine that takes one lookup for each card. A hand that has stopped ignores
/// further cards, so they can be fed to it without asking. A state means the same in every table.
class DrawTable {
public:
    using State = std::uint16_t;
    static constexpr std::size_t mostWays = 11;

    DrawTable();

    /// Says for one way of drawing what becomes of each hand of three cards or more.
    void define(std::size_t way, const std::function<State(std::span<const Card>)>& stateOf);

    /// Of a hand that takes another card. Later ways have higher states.
    static State drawing(std::size_t way, std::span<const Card> hand);
    static State stopped(Ending ending, std::span<const Card> hand);

    [[nodiscard]] State after(std::size_t state, CardKind card) const { return m_next[state + card]; }

    static constexpr bool hasStopped(std::size_t state) { return state < firstDrawing; }
    /// These two are for a hand that has.
    static constexpr Ending endingAt(std::size_t state) { return static_cast<Ending>(state / rowLength % endingCount); }
    static constexpr std::size_t cardsDrawnAt(std::size_t state) { return state / (rowLength * endingCount); }

private:
    /// A state is where its row begins.
    static constexpr std::size_t rowLength = 16;
    /// Twenty-one aces that count 1 are nineteen draws.
    static constexpr std::size_t firstDrawing = rowLength * endingCount * 20;

    std::vector<State> m_next;
};

} // namespace holecard
