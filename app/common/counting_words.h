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
/// From halves: "+2.5".
QString runningCountText(int halves);
/// To two decimals at most.
QString decksText(double decks);
/// The sum behind a true count, as a sentence.
QString divisionText(int halves, double decks, int trueCount);
/// In the person's number format or the plain one, with either minus sign.
std::optional<double> typedNumber(const QString& text);

/// "+1 for 2, 3, 4, 5, 6; −1 for 10, A".
QString describe(const Tags& tags);
/// "Hard 16 against 10, if you may not surrender".
QString handOf(const IndexPlay& play, const Chart& chart);
/// "Stand from 0 up".
QString ruleOf(const IndexPlay& play);
/// A number, or "sit out".
QString betText(int bet);
/// Its hand and its rule.
QString describe(const IndexPlay& play, const Chart& chart);
/// "5, then 10 from +2, 40 from +4".
QString describe(const BetRamp& ramp);

} // namespace holecard
