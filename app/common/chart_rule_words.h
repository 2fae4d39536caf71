#pragma once

#include "coach/advice.h"

#include <QString>

// The rules to remember, which follow from the chart in force.

namespace holecard {

/// "Stand on 13 to 16 against 2 to 6".
QString textOf(const ChartRule& rule);
/// The same with its reason: "…: the dealer busts about four times in ten." Insurance has its rule too.
/// After a wrong play, the reason speaks of the one that was chosen.
QString ruleWithReason(const Advice& advice, std::optional<Action> chosen = {});

} // namespace holecard
