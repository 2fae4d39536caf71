#pragma once

#include <chrono>
#include <cstdint>

namespace holecard {

enum class Speed : std::uint8_t { Relaxed, Normal, Fast, Instant };

/// How long each move takes at normal speed.
namespace durations {

using std::chrono::milliseconds;

inline constexpr milliseconds cardDealt{220};
inline constexpr milliseconds cardTurned{260};
inline constexpr milliseconds cardsSwept{260};
inline constexpr milliseconds cardsSpread{560};
inline constexpr milliseconds handsMoved{200};
inline constexpr milliseconds cardsSwapped{480};
inline constexpr milliseconds handLifted{140};
inline constexpr milliseconds dealersBeat{320};
inline constexpr milliseconds computersBeat{260};
inline constexpr milliseconds computersBet{520};
inline constexpr milliseconds peek{650};
inline constexpr milliseconds betChanged{160};
inline constexpr milliseconds beforeResult{150};
inline constexpr milliseconds chipsMoved{360};
inline constexpr milliseconds chipsAdmired{450};
inline constexpr milliseconds cheer{1000};
inline constexpr milliseconds lastResult{1800};
inline constexpr milliseconds cutCard{420};
inline constexpr milliseconds shuffle{1500};
inline constexpr milliseconds replayedDecision{900};

constexpr milliseconds at(Speed speed, milliseconds normal) {
    switch (speed) {
    case Speed::Relaxed: return normal * 8 / 5;
    case Speed::Fast: return normal / 2;
    case Speed::Instant: return {};
    case Speed::Normal: break;
    }
    return normal;
}

} // namespace durations
} // namespace holecard
