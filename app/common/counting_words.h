#pragma once

#include "strategy/bet_ramp.h"
#include "strategy/counting.h"
#include "strategy/playbook.h"

#include <QString>

// What both programs say about counting.

namespace holecard {

/// The published system's, or "Own tags".
QString nameOf(const Tags& tags);
/// "True count", or "Running count" for an unbalanced system.
QString nameOfCount(const Tags& tags);
/// "+3", "0" or "−1".
QString countText(int count);
/// "Hard 16 against 10: Stand from 0 up".
QString describe(const IndexPlay& play);
/// "5, then 10 from +2, 40 from +4".
QString describe(const BetRamp& ramp);

} // namespace holecard
