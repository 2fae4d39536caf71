#pragma once

#include "strategy/bet_ramp.h"
#include "strategy/counting.h"

#include <QStringList>

// The parsers throw `InputError`.

namespace holecard {

/// The key of a published system, or ten tags from the ace to the ten.
Tags parseTags(const QString& text);
QString codeOf(const Tags& tags);

/// In the order of the enumerators.
QStringList judgingCodes();
QStringList roundingCodes();

/// "5,2:10,4:40": the first bet, and then each count from which another applies.
BetRamp parseRamp(const QString& text);
QString codeOf(const BetRamp& ramp);

} // namespace holecard
