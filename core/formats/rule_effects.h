#pragma once

#include "game/rules.h"

#include <QString>

namespace holecard {

/// Whether the rule with that key makes any difference, given the others.
bool ruleMatters(const QString& key, const Rules& rules);

} // namespace holecard
