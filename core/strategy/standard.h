#pragma once

#include <array>
#include <cstdint>

namespace holecard {

/// What a player is graded against: the chart, the best play for the cards that are left, or their own index plays.
enum class Standard : std::uint8_t { Basic, Perfect, Indices };
inline constexpr std::array allStandards{Standard::Basic, Standard::Perfect, Standard::Indices};

} // namespace holecard
