#pragma once

#include "coach/repetition.h"

#include <array>
#include <cstdint>
#include <vector>

namespace holecard {

enum class Drill : std::uint8_t { Hard, Soft, Pairs, Countdown, Tray, Indices };
inline constexpr std::array allDrills{Drill::Hard,      Drill::Soft, Drill::Pairs,
                                      Drill::Countdown, Drill::Tray, Drill::Indices};

struct DrillSet {
    int right = 0;
    int asked = 0;
    double seconds = 0;

    friend bool operator==(const DrillSet&, const DrillSet&) = default;
};

struct DrillProgress {
    Repetition repetition;
    /// Oldest first.
    std::vector<DrillSet> sets;

    friend bool operator==(const DrillProgress&, const DrillProgress&) = default;
};

} // namespace holecard
