#pragma once

#include "strategy/bet_ramp.h"
#include "strategy/counting.h"
#include "strategy/playbook.h"

#include <QString>

// What both programs say about counting.

namespace holecard {

/// The published system's, or "Own tags".
QString nameOf(const Tags& tags);
/// "True count" or "Running count", whichever plays go by.
QString nameOfCount(const CountingMethod& method);
/// "+3", "0" or "−1".
QString countText(int count);
/// From halves: "+2.5".
QString runningCountText(int halves);
/// To two decimals at most.
QString decksText(double decks);
/// The sum behind a true count, as a sentence.
QString divisionText(const CountingMethod& method, int pivot, const CountReading& reading);
/// In the person's number format or the plain one, with either minus sign.
std::optional<double> typedNumber(const QString& text);

/// "+1 for 2, 3, 4, 5, 6; −1 for 10, A".
QString describe(const Tags& tags);
/// "Hard 16 against 10, if you may not surrender".
QString handOf(const IndexPlay& play, const Chart& chart);
/// "Stand from 0 up".
QString ruleOf(const IndexPlay& play);
/// "25", "2 × 100" or "sit out".
QString betText(const RampStep& step);
/// Its hand and its rule.
QString describe(const IndexPlay& play, const Chart& chart);
/// "5, then 10 from +2, 40 from +4".
QString describe(const BetRamp& ramp);

/// Where to start, and how to get from the running count to bets and plays.
QString howToCount(const CountingMethod& method, const Stock& stock);

/// "25 + 50" for the bets on two hands, or "sit out".
QString betsText(const std::vector<int>& bets);

/// Each count that the method has, on a short line.
QStringList linesOf(const CountReading& reading, const CountingMethod& method);

/// `wanted` is the ramp's `stepAt` the count.
QString wrongBetText(const RampStep& wanted, const std::vector<int>& bets);
QString rampsBetText(const RampStep& step);

} // namespace holecard
