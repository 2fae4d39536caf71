#pragma once

#include "game/rules.h"
#include "sim/takings.h"
#include "strategy/bet_ramp.h"

#include <optional>
#include <vector>

namespace holecard {

/// What a ramp makes of some takings, in the ramp's own units. A round that is sat out counts as a round.
struct Outlook {
    Outlook(const Takings& takings, const BetRamp& ramp);

    std::int64_t rounds = 0;
    /// Of one round.
    double mean = 0;
    double deviation = 0;
    /// Of the mean.
    double standardError = 0;
    /// The share of the rounds that were not sat out, and the average bet of those, over all their hands.
    double played = 0;
    double averageBet = 0;

    /// Too few to tell whether it wins or loses, so that all that follows from the mean is a guess.
    [[nodiscard]] bool needsMoreRounds() const;
    /// The rounds after which the expected gain is one standard deviation. These two are none for a game that loses.
    [[nodiscard]] std::optional<double> n0() const;
    /// The gain in a hundred rounds, with a bankroll of 10,000 and the bets scaled to Kelly's.
    [[nodiscard]] std::optional<double> score() const;
    /// In play that never ends.
    [[nodiscard]] double riskOfRuin(double bankroll) const;
    /// None where no bankroll is enough.
    [[nodiscard]] std::optional<double> bankrollFor(double risk) const;
    /// Of losing all of that money at some time in so many rounds.
    [[nodiscard]] double riskOfATrip(double soMany, double money) const;
    /// Of being so far ahead at some time in so many rounds, before the money is lost.
    [[nodiscard]] double chanceOfGaining(double goal, double soMany, double money) const;
    /// What `share` of the players will have no more than, after so many rounds. One who is ruined stays at 0.
    [[nodiscard]] double bankrollAfter(double soMany, double bankroll, double share) const;
};

struct CountOutlook {
    int count = 0;
    double frequency = 0;
    /// Of one hand, at a bet of 1.
    double mean = 0;
    double standardError = 0;

    /// Too rare to be worth showing, or learning a bet for.
    [[nodiscard]] bool isRare() const { return frequency < 0.002; }
};

/// For each count that came up, from the lowest.
std::vector<CountOutlook> outlooksByCount(const Takings& takings);

} // namespace holecard
