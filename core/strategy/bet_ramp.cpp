#include "strategy/bet_ramp.h"

#include "strategy/counting.h"
#include <algorithm>
#include <iterator>
#include <set>

namespace holecard {
namespace {

int valueAt(const std::map<int, int>& steps, int count, int belowThem) {
    const auto above = steps.upper_bound(count);
    return above == steps.begin() ? belowThem : std::prev(above)->second;
}

int largestOf(const std::map<int, int>& steps, int belowThem) {
    int largest = belowThem;
    for (const auto& [count, value] : steps) {
        largest = std::max(largest, value);
    }
    return largest;
}

} // namespace

int HandsByCount::at(int count) const {
    return valueAt(steps, count, 1);
}

int HandsByCount::most() const {
    return largestOf(steps, 1);
}

BetRamp BetRamp::of(const std::vector<RampStep>& all) {
    BetRamp ramp{.base = all.front().bet};
    for (const RampStep& step : all) {
        const bool isFirst = &step == &all.front();
        const int from = isFirst ? -largestCount : step.from;
        if (!isFirst) {
            ramp.steps[from] = step.bet;
        }
        if (const int hands = step.bet > 0 ? step.hands : 1; hands != ramp.hands.at(from)) {
            ramp.hands.steps[from] = hands;
        }
    }
    return ramp;
}

int BetRamp::betAt(int count) const {
    return valueAt(steps, count, base);
}

std::vector<RampStep> BetRamp::allSteps() const {
    std::set<int> counts;
    for (const auto& [count, bet] : steps) {
        counts.insert(count);
    }
    for (auto step = hands.steps.upper_bound(-largestCount); step != hands.steps.end(); ++step) {
        counts.insert(step->first);
    }
    std::vector<RampStep> all{{.from = -largestCount, .bet = base, .hands = hands.at(-largestCount)}};
    std::ranges::transform(counts, std::back_inserter(all), [this](int count) { return stepAt(count); });
    return all;
}

int BetRamp::largestBet() const {
    return largestOf(steps, base);
}

} // namespace holecard
