#pragma once

#include "sim/takings.h"
#include "strategy/playbook.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace holecard {

inline constexpr std::int64_t mostSimulatedRounds = 1'000'000'000'000;

inline constexpr Range walkRange{.lowest = 0, .highest = 1000};

/// When a back-counter sits down and gets up. Each is a count for bets.
struct BackCounting {
    /// They sit down at this count or above, and play on until it is below `leave`.
    int enter = -largestCount;
    int leave = -largestCount;
    /// Below this they give the shoe up for a fresh one, which takes the time of so many rounds.
    int walk = -largestCount;
    int roundsToWalk = 5;
};

struct Simulation {
    std::int64_t rounds = 0;
    /// The money is the last seat's. The others play the same way.
    int seats = 1;
    /// Without one, every round is at the count of 0.
    std::optional<CountingMethod> counting;
    std::string seed;
    /// At most, and the caller's among them.
    int threads = 1;
    /// The means are the same either way, and their errors about a tenth as large with it.
    bool takesOutLuck = true;
    /// The standard error that some takings have, over the one that is wanted. With it, `rounds` is only the most.
    std::function<double(const Takings&)> excessError;
    /// Further hands take further seats or, at a full table, those of the others.
    HandsByCount hands;
    BackCounting backCounting;
    /// In place of the table's.
    std::optional<int> penetration;
};

/// Hears of the rounds so far some ten times a second, on the caller's thread, and gives false to stop there.
using SimulationProgress = std::function<bool(const Takings&)>;

/// Unless it is stopped, the result does not depend on the number of threads.
Takings simulate(const Playbook& playbook, const Simulation& simulation, const SimulationProgress& goesOn = {});

/// By penetration.
using TakingsByDepth = std::map<int, Takings>;

/// The same simulation from 50% to 90% dealt, with the same index plays. If it is stopped, the deeper ones are missing.
TakingsByDepth simulateEachDepth(const Playbook& playbook, Simulation simulation,
                                 const SimulationProgress& goesOn = {});

} // namespace holecard
