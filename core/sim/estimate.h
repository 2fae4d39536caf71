#pragma once

#include "game/rules.h"
#include "sim/takings.h"
#include "strategy/bet_ramp.h"

namespace holecard {

/// The gain of one round.
struct Estimate {
    double mean = 0;
    /// Of the rounds as they fell, with their luck.
    double deviation = 0;
    double standardError = 0;
};

/// Over the rounds at those counts, of which there must be some.
Estimate estimateOf(const Takings& takings, const BetRamp& ramp, Range counts);

} // namespace holecard
