#pragma once

#include "odds/action_values.h"
#include "odds/hand_solver.h"

#include <optional>
#include <span>

namespace holecard {

/// A hand with all that the graph does not know of it.
struct KnownHand {
    std::span<const Card> cards;
    HandState state;
    bool blackjack = false;
    /// The unseen cards, where the hand's own suits are known.
    std::optional<CardCounts> suits;
};

/// The gain of each choice for a solved hand, as `HandSolver::gain` counts it. To price a split, the solver must also
/// have solved the hand of just one of the pair, which is `half`.
ActionValues gainsOfChoices(const HandSolver& solved, HandGraph::Index hand, HandGraph::Index half,
                            const KnownHand& known);

/// What two cards gain if a peek finds a blackjack, times the chance that it does.
double gainAtThePeek(const HandSolver& solved, HandGraph::Index hand, bool isBlackjack);
/// What a hand gains that is given up before the peek.
double gainOfSurrenderingFirst(const Rules& rules);

} // namespace holecard
