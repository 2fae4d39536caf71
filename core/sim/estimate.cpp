#include "sim/estimate.h"

#include "game/payoff.h"

#include <cmath>
#include <vector>

namespace holecard {
namespace {

/// Fewer lots say too little of their spread, so the plain figures stand.
constexpr std::size_t fewestLots = 30;

/// Of a luck that is reckoned in floats. With infinite decks, little else is left of the error.
constexpr double roundingError = 3e-7;

struct Gain {
    double rounds = 0;
    double sum = 0;
};

Estimate plainEstimate(const Takings& takings, const BetRamp& ramp, Range counts) {
    Gain all;
    double squares = 0;
    for (int count = counts.lowest; count <= counts.highest; ++count) {
        const RoundSums& sums = takings.at(count);
        const double tenth = static_cast<double>(ramp.betAt(count)) / tenthsInABet;
        all.rounds += static_cast<double>(sums.rounds);
        all.sum += tenth * static_cast<double>(sums.nets);
        squares += tenth * tenth * static_cast<double>(sums.squares);
    }
    const double mean = all.sum / all.rounds;
    const double meanSquare = squares / all.rounds;
    // Rounds that are all alike leave only rounding error.
    const double variance = meanSquare - (mean * mean);
    const double deviation = variance > 1e-9 * meanSquare ? std::sqrt(variance) : 0;
    return {.mean = mean, .deviation = deviation, .standardError = deviation / std::sqrt(all.rounds)};
}

/// Of those that have any rounds.
std::vector<Gain> gainsOfLots(const Takings& takings, const BetRamp& ramp, Range counts) {
    std::vector<Gain> gains(takings.lots().size());
    for (int count = counts.lowest; count <= counts.highest; ++count) {
        const double unit = static_cast<double>(ramp.betAt(count)) / tenthsInABet / SteadySums::scale;
        for (std::size_t lot = 0; takings.at(count).rounds > 0 && lot < gains.size(); ++lot) {
            const SteadySums& sums = takings.lots()[lot].at(count);
            gains[lot].rounds += static_cast<double>(sums.rounds);
            gains[lot].sum += unit * static_cast<double>(sums.nets);
        }
    }
    std::erase_if(gains, [](const Gain& gain) { return gain.rounds == 0; });
    return gains;
}

} // namespace

Estimate estimateOf(const Takings& takings, const BetRamp& ramp, Range counts) {
    Estimate estimate = plainEstimate(takings, ramp, counts);
    const std::vector<Gain> lots = gainsOfLots(takings, ramp, counts);
    if (lots.size() < fewestLots) {
        return estimate;
    }
    Gain all;
    for (const Gain& lot : lots) {
        all = {.rounds = all.rounds + lot.rounds, .sum = all.sum + lot.sum};
    }
    estimate.mean = all.sum / all.rounds;
    double squares = 0;
    for (const Gain& lot : lots) {
        squares += std::pow(lot.sum - (estimate.mean * lot.rounds), 2);
    }
    const auto size = static_cast<double>(lots.size());
    estimate.standardError =
        std::hypot(std::sqrt(squares * size / (size - 1)) / all.rounds, roundingError * estimate.deviation);
    return estimate;
}

} // namespace holecard
