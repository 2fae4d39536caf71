#include "sim/outlook.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

/// The edge by count, as a straight line. The rare counts that take the largest bets are too noisy to go by alone.
struct EdgeLine {
    double atZero = 0;
    double slope = 0;
};

// Fitted to the upper half of the counts, since index plays bend the line.
EdgeLine fitEdge(std::vector<CountOutlook> counts) {
    double below = 0;
    counts.erase(counts.begin(),
                 std::ranges::find_if(counts, [&](const CountOutlook& at) { return (below += at.frequency) > 0.5; }));
    double weight = 0;
    double meanCount = 0;
    double meanEdge = 0;
    for (const CountOutlook& at : counts) {
        weight += at.frequency;
        meanCount += (at.count - meanCount) * at.frequency / weight;
        meanEdge += (at.mean - meanEdge) * at.frequency / weight;
    }
    double spread = 0;
    double together = 0;
    for (const CountOutlook& at : counts) {
        spread += at.frequency * (at.count - meanCount) * (at.count - meanCount);
        together += at.frequency * (at.count - meanCount) * (at.mean - meanEdge);
    }
    const double slope = counts.size() > 1 ? std::max(0.0, together / spread) : 0;
    return {.atZero = meanEdge - (slope * meanCount), .slope = slope};
}

BetRamp rampAlong(const std::vector<CountOutlook>& counts, EdgeLine edge, double betPerEdge, Range limits) {
    const auto betAt = [&](int count) {
        const double wanted = std::round(betPerEdge * (edge.atZero + (edge.slope * count)));
        return static_cast<int>(std::clamp<double>(wanted, limits.lowest, limits.highest));
    };
    BetRamp ramp{.base = betAt(counts.front().count)};
    for (const CountOutlook& at : counts) {
        if (!at.isRare() && betAt(at.count) != ramp.betAt(at.count)) {
            ramp.steps[at.count] = betAt(at.count);
        }
    }
    return ramp;
}

} // namespace

Outlook::Outlook(const Takings& takings, const BetRamp& ramp) : rounds(takings.rounds()) {
    if (rounds == 0) {
        return;
    }
    const auto all = static_cast<double>(rounds);
    double meanSquare = 0;
    for (int count = -largestCount; count <= largestCount; ++count) {
        const RoundSums& sums = takings.at(count);
        const double tenth = static_cast<double>(ramp.betAt(count)) / tenthsInABet;
        mean += tenth * static_cast<double>(sums.nets) / all;
        meanSquare += tenth * tenth * static_cast<double>(sums.squares) / all;
        averageBet += ramp.betAt(count) * static_cast<double>(sums.rounds) / all;
    }
    // Rounds that are all alike leave only rounding error.
    const double variance = meanSquare - (mean * mean);
    deviation = variance > 1e-9 * meanSquare ? std::sqrt(variance) : 0;
}

double Outlook::standardError() const {
    return rounds > 0 ? deviation / std::sqrt(static_cast<double>(rounds)) : 0;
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

// A random walk with drift, by the reflection principle.
double Outlook::bankrollAfter(double played, double bankroll, double share) const {
    const double drift = mean * played;
    const double spread = deviation * std::sqrt(played);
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
            Takings alone;
            alone.at(count) = sums;
            const Outlook outlook(alone, {});
            counts.push_back({.count = count,
                              .frequency = static_cast<double>(sums.rounds) / all,
                              .mean = outlook.mean,
                              .standardError = outlook.standardError()});
        }
    }
    return counts;
}

BetRamp suggestRamp(const Takings& takings, Range limits, std::optional<double> bankroll) {
    const std::vector<CountOutlook> counts = outlooksByCount(takings);
    const double deviation = Outlook(takings, {}).deviation;
    BetRamp best{.base = limits.lowest};
    if (deviation == 0) {
        return best;
    }
    const EdgeLine edge = fitEdge(counts);
    if (bankroll) {
        return rampAlong(counts, edge, *bankroll / (2 * deviation * deviation), limits);
    }
    const auto merit = [&](const BetRamp& ramp) {
        const Outlook outlook(takings, ramp);
        return outlook.mean / outlook.deviation;
    };
    // From a ramp that tops out at an edge of a fifth, to one that does so at a thousandth.
    constexpr int tries = 110;
    for (int step = 0; step < tries; ++step) {
        const BetRamp ramp = rampAlong(counts, edge, 5.0 * limits.highest * std::pow(1.05, step), limits);
        best = merit(ramp) > merit(best) ? ramp : best;
    }
    return best;
}

} // namespace holecard
