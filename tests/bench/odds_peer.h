#pragma once

#include "odds/analysis.h"

// The same work asked of github.com/possibly-wrong/blackjack, if the build was given its path. The rules are the
// default ones.

namespace holecard::test {

bool hasPeer();

/// By its smallest call, which splits no pair but the one in the hand.
double peersBestValue(const Situation& situation);
double peersValueOfSixDecks();

} // namespace holecard::test
