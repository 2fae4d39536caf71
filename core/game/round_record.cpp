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

ShoeTracker::ShoeTracker(const RoundRecord& record)
    : m_infinite(!record.table.rules.decks),
      m_burned(stockOf(record.table.rules).burned),
      m_full(stockOf(record.table.rules).orOneDeck().cards().ranks()),
      m_left(record.ranksLeft) {
    std::ranges::transform(m_full, m_left, m_discards.begin(), std::minus());
    refillIfEmpty();
}

int ShoeTracker::cardsUnseen() const {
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
        std::ranges::transform(m_left, std::exchange(m_discards, {}), m_left.begin(), std::plus());
        m_left = sumOf(m_left) > 0 ? m_left : m_full;
        m_burned = 0;
    }
}

} // namespace holecard
