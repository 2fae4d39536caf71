#pragma once

#include "strategy/training.h"

#include <memory>

namespace holecard {

using SharedChart = std::shared_ptr<const Chart>;

/// The charts of the rules that were last asked for. Copies share them, so that work on another thread can own one.
class ChartCache {
public:
    ChartCache();

    /// May take milliseconds, so never on a window's thread.
    [[nodiscard]] SharedChart chartFor(const Rules& rules) const;
    /// These two may take a good part of a second.
    [[nodiscard]] std::vector<IndexPlay> indexPlaysFor(const Rules& rules, const CountingMethod& method) const;
    [[nodiscard]] Playbook playbookFor(const Rules& rules, const Training& training) const;

private:
    struct Charts;
    std::shared_ptr<Charts> m_charts;
};

} // namespace holecard
