#pragma once

#include "odds/action_values.h"
#include "odds/hand_solver.h"

#include <span>
#include <vector>

namespace holecard {

/// What the rules let a hand do, given chips enough, from the plainest to the boldest. A hand that stops can stand.
std::vector<Action> choicesFor(const Rules& rules, std::span<const Card> cards, int handsInSeat);

/// The gain of each choice for a solved hand, as `HandSolver::gain` counts it. To price a split, the solver must also
/// have solved the hand of just one of the pair, which is `half`.
ActionValues gainsOfChoices(const HandSolver& solved, HandGraph::Index hand, HandGraph::Index half,
                            std::span<const Card> cards, int handsInSeat);

} // namespace holecard
