#pragma once

#include "sim/fast_shoe.h"

#include <array>
#include <cstdint>

namespace holecard {

/// Of a split pair.
constexpr std::size_t numberOfHalf(CardKind pair, bool isFree) {
    return pair + (isFree ? kindCount : 0);
}

/// By its row of the draws.
constexpr std::size_t numberOfHand(std::size_t row) {
    return (2 * kindCount) + row;
}

/// How the last seat's round went, for measuring its luck. Positions are counted from the round's first card.
struct RoundTrace {
    std::size_t firstDraw = 0;
    std::size_t afterDraws = 0;
    /// What each of those cards was drawn to, as `numberOfHalf` or `numberOfHand` has it.
    std::array<std::uint32_t, mostCardsInARound> drawnTo{};
    std::array<std::uint16_t, std::size_t{2} * maxHandsRange.highest> endings{};
    std::size_t hands = 0;
    /// What insurance makes of a dealer's blackjack, over what it makes of any other hand. In tenths.
    int insuranceSwing = 0;
};

} // namespace holecard
