#pragma once

#include <iterator>
#include <map>

namespace holecard {

/// A bet for every count. A bet of 0 sits the round out.
struct BetRamp {
    /// Below the first step.
    int base = 1;
    /// From each of these counts up to the next.
    std::map<int, int> steps;

    [[nodiscard]] int betAt(int count) const {
        const auto above = steps.upper_bound(count);
        return above == steps.begin() ? base : std::prev(above)->second;
    }

    friend bool operator==(const BetRamp&, const BetRamp&) = default;
};

} // namespace holecard
