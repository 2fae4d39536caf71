#pragma once

#include "formats/number_text.h"
#include "game/rules.h"
#include "strategy/bet_ramp.h"

#include <QString>

// The readers throw `InputError`.

namespace holecard {

/// The first bet, and then each count from which another applies: "5,2:10,4:40", or "5, then 10 from +2, 40 from +4".
BetRamp readRamp(const QString& text, Notation notation);
/// `readRamp` for options, and for what `codeOf` wrote.
BetRamp parseRamp(const QString& text);
/// Its bet, or "2x100" for two hands.
QString codeOf(const RampStep& step);
QString codeOf(const BetRamp& ramp);

/// The smallest and the largest bet: "1-12", "1:12", "$10 to $120" or "12x".
Range parseSpread(const QString& typed);
/// The largest bet over the smallest, which is 12 for each of those.
TypedNumber ratioOfSpread(const QString& typed, Notation notation);

} // namespace holecard
