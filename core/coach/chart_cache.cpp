#include "coach/chart_cache.h"

#include "strategy/indices.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

namespace holecard {
namespace {

template <typename Key, typename Value>
class Memory {
public:
    explicit Memory(std::size_t capacity) : m_capacity(capacity) {}

    /// Whoever wants what is being worked out waits for it, and nobody waits for anything else.
    template <typename Work>
    Value recall(const Key& key, Work work) {
        const std::shared_ptr<Entry> entry = entryFor(key);
        const std::scoped_lock lock(entry->mutex);
        if (!entry->known) {
            entry->value = work();
            entry->known = true;
        }
        return entry->value;
    }

private:
    struct Entry {
        Key key;
        std::mutex mutex;
        bool known = false;
        Value value;
    };

    std::shared_ptr<Entry> entryFor(const Key& key) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_oldestFirst, key, &Entry::key);
        if (found != m_oldestFirst.end()) {
            return *found;
        }
        if (m_oldestFirst.size() == m_capacity) {
            m_oldestFirst.pop_front();
        }
        m_oldestFirst.push_back(std::make_shared<Entry>());
        m_oldestFirst.back()->key = key;
        return m_oldestFirst.back();
    }

    std::size_t m_capacity;
    std::mutex m_mutex;
    std::deque<std::shared_ptr<Entry>> m_oldestFirst;
};

} // namespace

SharedChart chartFor(const Rules& rules) {
    static Memory<Rules, SharedChart> charts(24);
    return charts.recall(rules, [&] { return std::make_shared<const Chart>(rules); });
}

std::vector<IndexPlay> indexPlaysFor(const Rules& rules, const CountingMethod& method) {
    static Memory<std::pair<Rules, CountingMethod>, std::vector<IndexPlay>> plays(8);
    return plays.recall({rules, method}, [&] { return deriveIndexPlays(*chartFor(rules), method); });
}

Playbook playbookFor(const Rules& rules, const Training& training) {
    return Playbook(*chartFor(rules), training.planAt(rules).keptOf(indexPlaysFor(rules, training.method), rules));
}

} // namespace holecard
