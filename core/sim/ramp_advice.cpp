#include "sim/ramp_advice.h"

#include "sim/outlook.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

/// The edge by count, as a straight line. The rare counts that take the largest bets are too noisy to go by alone.
struct EdgeLine {
    double atZero = 0;
    double slope = 0;
};

// Fitted to the upper half of the counts, since index plays bend the line.
EdgeLine fitEdge(std::vector<CountOutlook> counts) {
    double all = 0;
    for (const CountOutlook& at : counts) {
        all += at.frequency;
    }
    double below = 0;
    counts.erase(counts.begin(), std::ranges::find_if(counts, [&](const CountOutlook& at) {
                     return (below += at.frequency) > all / 2;
                 }));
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

/// Kelly's bet is the bankroll times a round's gain over its variance, in which the covariance of its hands has a part.
class KellyRamps {
public:
    KellyRamps(const Takings& takings, Range limits)
        : m_counts(outlooksByCount(takings)), m_edge(fitEdge(m_counts)), m_hands(takings.hands()), m_limits(limits) {
        for (const CountOutlook& at : m_counts) {
            m_byHands.at(m_hands.at(at.count)) += takings.at(at.count);
        }
    }

    [[nodiscard]] BetRamp forBankroll(double bankroll) const {
        BetRamp ramp{.base = betAt(m_counts.front().count, bankroll), .hands = m_hands};
        for (const CountOutlook& at : m_counts) {
            if (const int bet = betAt(at.count, bankroll); !at.isRare() && bet != ramp.betAt(at.count)) {
                ramp.steps[at.count] = bet;
            }
        }
        return ramp;
    }

private:
    [[nodiscard]] int betAt(int count, double bankroll) const {
        const int hands = m_hands.at(count);
        const RoundSums& sums = m_byHands.at(hands);
        const double variance = static_cast<double>(std::max<std::int64_t>(1, sums.squares)) /
                                static_cast<double>(sums.rounds) / (tenthsInABet * tenthsInABet);
        const double wanted = bankroll * hands * (m_edge.atZero + (m_edge.slope * count)) / variance;
        return static_cast<int>(
            std::clamp<double>(inRoundChips(wanted, m_limits.lowest), m_limits.lowest, m_limits.highest));
    }

    std::vector<CountOutlook> m_counts;
    EdgeLine m_edge;
    HandsByCount m_hands;
    Range m_limits;
    std::array<RoundSums, mostHandsOfARamp + 1> m_byHands{};
};

} // namespace

BetRamp suggestRamp(const Takings& takings, const BetSizing& sizing) {
    BetRamp best{.base = sizing.limits.lowest, .hands = takings.hands()};
    if (Outlook(takings, {}).deviation == 0) {
        return best;
    }
    const KellyRamps ramps(takings, sizing.limits);
    if (sizing.bankroll && !sizing.risk) {
        return ramps.forBankroll(sizing.kelly * *sizing.bankroll);
    }
    const auto meritOf = [&](const BetRamp& ramp) {
        const Outlook outlook(takings, ramp);
        if (!sizing.risk || !sizing.bankroll || outlook.mean <= 0) {
            return std::pair(0, outlook.mean / outlook.deviation);
        }
        const double risk = outlook.riskOfRuin(*sizing.bankroll);
        return risk <= *sizing.risk ? std::pair(2, outlook.mean) : std::pair(1, -risk);
    };
    auto bestMerit = meritOf(best);
    // From a ramp that leaves the smallest bet at an edge of a fifth, to one that tops out at a thousandth.
    constexpr double stride = 1.04;
    const auto tries =
        static_cast<int>(std::log(250.0 * sizing.limits.highest / sizing.limits.lowest) / std::log(stride));
    for (int step = 0; step < tries; ++step) {
        const BetRamp ramp = ramps.forBankroll(5.0 * sizing.limits.lowest * std::pow(stride, step));
        if (const auto merit = meritOf(ramp); merit > bestMerit) {
            best = ramp;
            bestMerit = merit;
        }
    }
    return best;
}

} // namespace holecard
