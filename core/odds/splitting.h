#pragma once

#include "odds/hand_solver.h"

namespace holecard {

/// The gain of splitting a pair, over all the hands that come of it, as `HandSolver::gain` counts it.
///
/// Each hand is played as is best for its own cards and stake, as if there were no other. `unsplit` must have solved
/// `half`, the hand of one card of the pair. Further pairs are split up to whichever number of hands gains most.
double gainOfSplit(const HandSolver& unsplit, HandGraph::Index half, CardKind pair, int handsInSeat);

} // namespace holecard
