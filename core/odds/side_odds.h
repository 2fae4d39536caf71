#pragma once

#include "game/rules.h"

#include <map>

namespace holecard {

/// The expected gain on one chip, from these unseen cards. Too few to deal a round from are taken as a fresh shoe.
double valueOfSideBet(const Rules& rules, SideBet bet, const CardCounts& unseen = {});

/// For each that the table offers.
std::map<SideBet, double> valuesOfSideBets(const Rules& rules, const CardCounts& unseen = {});

} // namespace holecard
