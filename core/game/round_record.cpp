#include "game/round_record.h"

#include <functional>
#include <numeric>
#include <utility>

namespace holecard {
namespace {

int sumOf(const RankCounts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

} // namespace

ShoeTracker::ShoeTracker(const RoundRecord& record) : m_infinite(!record.table.rules.decks), m_left(record.ranksLeft) {
    m_full.fill(record.table.rules.decks.value_or(1) * suitCount);
    std::ranges::transform(m_full, m_left, m_discards.begin(), std::minus());
    refillIfEmpty();
}

int ShoeTracker::cardsLeft() const {
    return sumOf(m_left);
}

void ShoeTracker::remove(Card card) {
    if (!m_infinite) {
        --m_left.at(static_cast<std::size_t>(card.rank));
        refillIfEmpty();
    }
}

void ShoeTracker::refillIfEmpty() {
    if (cardsLeft() <= 0) {
        m_left = sumOf(m_discards) > 0 ? std::exchange(m_discards, {}) : m_full;
    }
}

} // namespace holecard
