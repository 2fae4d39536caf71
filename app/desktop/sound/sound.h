#pragma once

#include <cstdint>

namespace holecard {

/// From the one that says least to the one that says most.
enum class Sound : std::uint8_t { Sweep, Chip, Card, Flip, Chips, Shuffle, Push, Lose, Win, Blackjack };

inline constexpr int fullVolume = 100;

} // namespace holecard
