#pragma once

#include "odds/fresh_shoe.h"

namespace holecard {

/// What a seat's two hands gain together off a fresh shoe, if they are swapped whenever that gains more. `analysed` is
/// the first round of the rules' own decks.
double valueOfTwoHands(const Rules& rules, const std::vector<AgainstDealer>& analysed);

} // namespace holecard
