#include "sim/fast_shoe.h"

#include "game/cut_card.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

/// Infinite decks are drawn in stretches of this length.
constexpr int stretch = 8 * cardsInDeck;

FastCard cardAt(std::size_t position) {
    return static_cast<FastCard>(kindOf(static_cast<Rank>(position % rankCount)));
}

std::size_t cutOf(const Rules& rules, std::size_t size) {
    if (!rules.decks) {
        return size / 2;
    }
    const std::optional<int> behind = cardsBehindCut(rules);
    return behind ? size - static_cast<std::size_t>(*behind) : 1;
}

} // namespace

FastShoe::FastShoe(const Rules& rules, int seats, const std::optional<CountingMethod>& counting, FastRandom random)
    : m_infinite(!rules.decks),
      m_size(rules.decks ? *rules.decks * cardsInDeck : stretch),
      m_cut(cutOf(rules, m_size)),
      m_likelyEnd(std::min(m_size, m_cut + 7 + (4 * static_cast<std::size_t>(seats)))),
      m_random(random),
      m_shoe{.cards = std::vector<FastCard>((2 * m_size) + mostCardsInARound), .size = static_cast<int>(m_size)} {
    for (std::size_t position = 0; position < m_shoe.cards.size(); ++position) {
        m_shoe.cards[position] = cardAt(position);
    }
    if (counting) {
        m_tags = counting->tags;
        m_shoe.running.assign(m_shoe.cards.size() + 1, Counter(*counting, rules.decks).start());
    }
}

void FastShoe::shuffle() {
    m_ready = 0;
    drawUpTo(m_likelyEnd, m_size);
}

void FastShoe::prepareMore(std::size_t roundStart) {
    std::size_t end = m_size;
    if (m_ready >= m_size) {
        const std::size_t refill = m_ready == m_size && roundStart > 0 ? roundStart : m_size;
        std::copy_n(m_shoe.cards.begin(), refill, m_shoe.cards.begin() + static_cast<std::ptrdiff_t>(m_ready));
        end = m_ready + refill;
    }
    drawUpTo(end, end);
}

void FastShoe::drawUpTo(std::size_t end, std::size_t endOfPile) {
    // Copies, which the compiler need not read again after each byte is written.
    FastRandom random = m_random;
    FastCard* const cards = m_shoe.cards.data();
    const std::size_t begin = std::exchange(m_ready, end);
    const auto draw = [&](std::size_t position, std::uint64_t word) {
        std::swap(cards[position], cards[position + FastRandom::below(endOfPile - position, word)]);
    };
    std::size_t position = begin;
    for (; m_infinite && position < end; ++position) {
        cards[position] = cardAt(FastRandom::below(rankCount, random.next()));
    }
    for (; position + 1 < end; position += 2) {
        const std::uint64_t word = random.next();
        draw(position, word);
        draw(position + 1, word >> 32U);
    }
    if (position < end) {
        draw(position, random.next());
    }
    m_random = random;

    if (m_tags) {
        const KindCounts halves = m_tags->halves;
        int running = m_shoe.running[begin];
        for (position = begin; position < end; ++position) {
            running += halves[cards[position]];
            m_shoe.running[position + 1] = running;
        }
    }
}

} // namespace holecard
