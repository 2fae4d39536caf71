#pragma once

#include "game/rules.h"
#include "sim/takings.h"
#include "strategy/bet_ramp.h"
#include <optional>

namespace holecard {

/// What a ramp is to suit.
struct BetSizing {
    /// Of the bet on one hand.
    Range limits;
    /// Without one, it is the ramp with the best SCORE.
    std::optional<double> bankroll;
    /// The share of Kelly's bets.
    double kelly = 0.5;
    /// In place of that: the ramp that wins most at this risk of ruin or, if none is so safe, the safest.
    std::optional<double> risk;
};

/// Bets that follow the edge, in round numbers of chips, on the hands that the takings were played with.
BetRamp suggestRamp(const Takings& takings, const BetSizing& sizing);

} // namespace holecard
