#pragma once

#include "coach/advice.h"

#include <QString>

// What the coach says. Sums are in chips, or in bets at a table without any.

namespace holecard {

QString nameOf(Standard standard);
/// What a value of 1 comes to.
double unitOf(const Advice& advice);

/// "Hit is best: the dealer busts only 26% of the time." It says so where the two standards differ.
QString hintText(const Advice& advice, Standard standard);
/// "Standing cost 0.80 of your 10. Hit is best: …" Empty if there is nothing to say about the action.
QString verdictText(const Advice& advice, Action chosen, Standard standard);
/// The same before it is taken. Empty unless it would be a miss.
QString warningText(const Advice& advice, Action chosen, Standard standard);

} // namespace holecard
