#include "sim/outlook.h"

#include "sim/estimate.h"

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

/// In the chips of the smallest bet, or in larger ones where it takes at least four of them.
double inRoundChips(double bet, int smallest) {
    int chip = 1;
    for (const int larger : {5, 25, 100, 500, 1000, 5000}) {
        chip = smallest % larger == 0 || bet >= 4 * larger ? larger : chip;
    }
    return chip * std::round(bet / chip);
}

BetRamp rampAlong(const std::vector<CountOutlook>& counts, EdgeLine edge, double betPerEdge, Range limits) {
    const auto betAt = [&](int count) {
        const double wanted = inRoundChips(betPerEdge * (edge.atZero + (edge.slope * count)), limits.lowest);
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
    const Estimate gain = estimateOf(takings, ramp, {.lowest = -largestCount, .highest = largestCount});
    mean = gain.mean;
    deviation = gain.deviation;
    standardError = gain.standardError;
    double staked = 0;
    for (int count = -largestCount; count <= largestCount; ++count) {
        const double share = static_cast<double>(takings.at(count).rounds) / static_cast<double>(rounds);
        played += ramp.betAt(count) > 0 ? share : 0;
        staked += ramp.betAt(count) * share;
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
            counts.push_back({.count = count,
                              .frequency = static_cast<double>(sums.rounds) / all,
                              .mean = gain.mean,
                              .standardError = gain.standardError});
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
