#pragma once

#include "desktop/felt/durations.h"

namespace holecard {

/// How a practice is shown and timed.
struct Manner {
    Speed speed = Speed::Normal;
    /// For each decision. With 0 the dealer waits for everything.
    int seconds = 0;
    bool hidesTotals = false;
    /// The count is shown, and the coach gives hints and explains mistakes.
    bool helps = false;
};

} // namespace holecard
