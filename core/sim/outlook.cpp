#include "sim/outlook.h"

#include "sim/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

/// The logarithm of the normal distribution's share below `z`, also where that share is too small for a double.
double logShareBelow(double z) {
    return z > -30 ? std::log(std::erfc(-z / std::numbers::sqrt2) / 2)
                   : (-z * z / 2) - std::log(-z * std::sqrt(2 * std::numbers::pi));
}

/// A random walk over some time, in standard deviations of that whole time.
struct Walk {
    double drift = 0;

    /// The chance that it ever gets so far up, times e to the power of `logWeight`.
    [[nodiscard]] double reaches(double height, double logWeight = 0) const {
        return std::exp(logWeight + logShareBelow(drift - height)) +
               std::exp(logWeight + (2 * drift * height) + logShareBelow(-drift - height));
    }

    /// Before it has fallen by `depth`. Each reflection in the two bounds adds a term.
    [[nodiscard]] double reachesFirst(double height, double depth) const {
        const double width = height + depth;
        constexpr int mostReflections = 200;
        if (width * mostReflections < 10) {
            // It has all but surely met one of them.
            return drift == 0 ? depth / width : std::expm1(-2 * drift * depth) / std::expm1(-2 * drift * width);
        }
        double chance = 0;
        for (int turn = 0; turn < mostReflections; ++turn) {
            const double further = 2 * turn * width;
            chance += reaches(height + further, -drift * further) -
                      reaches(height + further + (2 * depth), -drift * (further + (2 * depth)));
        }
        return std::clamp(chance, 0.0, 1.0);
    }
};

} // namespace

Outlook::Outlook(const Takings& takings, const BetRamp& ramp) : rounds(takings.rounds()) {
    if (rounds == 0) {
        return;
    }
    const Estimate gain = estimateOf(takings, ramp, allRounds);
    mean = gain.mean;
    deviation = gain.deviation;
    standardError = gain.standardError;
    double staked = 0;
    for (int count = -largestCount; count <= largestCount; ++count) {
        const double share = static_cast<double>(takings.at(count).rounds) / static_cast<double>(rounds);
        played += ramp.betAt(count) > 0 ? share : 0;
        staked += ramp.betAt(count) * takings.hands().at(count) * share;
    }
    averageBet = played > 0 ? staked / played : 0;
}

bool Outlook::needsMoreRounds() const {
    // With fewer, the rare large bets may not have come up, and the error is no guide.
    constexpr double fewestPlayed = 10'000;
    return static_cast<double>(rounds) < fewestPlayed ||
           (played > 0 && (played * static_cast<double>(rounds) < fewestPlayed || std::abs(mean) < 2 * standardError));
}

std::optional<double> Outlook::n0() const {
    return mean > 0 && deviation > 0 ? std::optional(deviation * deviation / (mean * mean)) : std::nullopt;
}

std::optional<double> Outlook::score() const {
    const std::optional<double> longRun = n0();
    return longRun ? std::optional(1e6 / *longRun) : std::nullopt;
}

double Outlook::riskOfRuin(double bankroll) const {
    if (deviation == 0) {
        return mean < 0 ? 1 : 0;
    }
    return mean > 0 ? std::exp(-2 * bankroll * mean / (deviation * deviation)) : 1;
}

std::optional<double> Outlook::bankrollFor(double risk) const {
    return mean > 0 && deviation > 0 ? std::optional(-std::log(risk) * deviation * deviation / (2 * mean))
                                     : std::nullopt;
}

double Outlook::riskOfATrip(double soMany, double money) const {
    const double spread = deviation * std::sqrt(soMany);
    if (spread == 0) {
        return -mean * soMany >= money ? 1 : 0;
    }
    return std::min(1.0, Walk{.drift = -mean * soMany / spread}.reaches(money / spread));
}

double Outlook::chanceOfGaining(double goal, double soMany, double money) const {
    const double spread = deviation * std::sqrt(soMany);
    if (spread == 0) {
        return mean * soMany >= goal ? 1 : 0;
    }
    return Walk{.drift = mean * soMany / spread}.reachesFirst(goal / spread, money / spread);
}

// A random walk with drift, by the reflection principle.
double Outlook::bankrollAfter(double soMany, double bankroll, double share) const {
    const double drift = mean * soMany;
    const double spread = deviation * std::sqrt(soMany);
    if (spread == 0) {
        return std::max(0.0, bankroll + drift);
    }
    const auto shareAbove = [&](double level) {
        const auto fromStartAt = [&](double start) {
            return std::erfc((level - start - drift) / (spread * std::numbers::sqrt2)) / 2;
        };
        // In logarithms, since the reflection's weight may be huge where its chance is 0.
        return fromStartAt(bankroll) -
               std::exp((-2 * bankroll * mean / (deviation * deviation)) + std::log(fromStartAt(-bankroll)));
    };
    double low = 0;
    double high = bankroll + std::abs(drift) + (8 * spread);
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        (shareAbove(middle) > 1 - share ? low : high) = middle;
    }
    return low;
}

std::vector<CountOutlook> outlooksByCount(const Takings& takings) {
    const auto all = static_cast<double>(takings.rounds());
    std::vector<CountOutlook> counts;
    for (int count = -largestCount; count <= largestCount; ++count) {
        if (const RoundSums& sums = takings.at(count); sums.rounds > 0) {
            const Estimate gain = estimateOf(takings, {}, {.lowest = count, .highest = count});
            const int hands = takings.hands().at(count);
            counts.push_back({.count = count,
                              .frequency = static_cast<double>(sums.rounds) / all,
                              .mean = gain.mean / hands,
                              .standardError = gain.standardError / hands});
        }
    }
    return counts;
}

} // namespace holecard
