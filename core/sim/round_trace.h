#pragma once

#include "sim/fast_shoe.h"

#include "strategy/bet_ramp.h"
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

struct Seating {
    int seats = 1;
    /// So many of the last ones are the player's.
    int own = 1;
};

/// Of all the player's seats, with two hands dealt to each and every one split.
using Endings = std::array<std::uint16_t, std::size_t{2} * maxHandsRange.highest * mostHandsOfARamp>;

/// How the player's round went, for measuring its luck. Positions are counted from the round's first card.
struct RoundTrace {
    Seating seating;
    std::size_t firstDraw = 0;
    std::size_t afterDraws = 0;
    /// What each of those cards was drawn to, as `numberOfHalf` or `numberOfHand` has it.
    std::array<std::uint32_t, mostCardsInARound> drawnTo{};
    Endings endings{};
    std::size_t hands = 0;
    /// What insurance makes of a dealer's blackjack, over what it makes of any other hand. In tenths.
    int insuranceSwing = 0;
};

} // namespace holecard
