#include "coach/chart_cache.h"

#include "strategy/indices.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace holecard {

struct ChartCache::Charts {
    std::mutex mutex;
    std::deque<SharedChart> oldestFirst;

    /// Held while plays are derived, since whoever else asks wants the same ones.
    std::mutex playsMutex;
    std::optional<std::pair<Rules, CountingMethod>> playsAreFor;
    std::vector<IndexPlay> plays;
};

ChartCache::ChartCache() : m_charts(std::make_shared<Charts>()) {}

SharedChart ChartCache::chartFor(const Rules& rules) const {
    constexpr std::size_t mostCharts = 24;
    std::deque<SharedChart>& charts = m_charts->oldestFirst;
    std::unique_lock lock(m_charts->mutex);
    const auto found = std::ranges::find(charts, rules, &Chart::rules);
    if (found != charts.end()) {
        return *found;
    }
    // Two threads may make the same chart, but neither waits for a chart that it does not need.
    lock.unlock();
    SharedChart chart = std::make_shared<const Chart>(rules);
    lock.lock();
    if (charts.size() == mostCharts) {
        charts.pop_front();
    }
    charts.push_back(chart);
    return chart;
}

std::vector<IndexPlay> ChartCache::indexPlaysFor(const Rules& rules, const CountingMethod& method) const {
    const std::scoped_lock lock(m_charts->playsMutex);
    if (m_charts->playsAreFor != std::pair(rules, method)) {
        m_charts->plays = deriveIndexPlays(*chartFor(rules), method);
        m_charts->playsAreFor = {rules, method};
    }
    return m_charts->plays;
}

Playbook ChartCache::playbookFor(const Rules& rules, const Training& training) const {
    return Playbook(*chartFor(rules), training.planAt(rules).keptOf(indexPlaysFor(rules, training.method)));
}

} // namespace holecard
