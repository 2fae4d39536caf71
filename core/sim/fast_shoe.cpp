#include "sim/fast_shoe.h"

#include "game/cut_card.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

/// Infinite decks are drawn in stretches of so many.
constexpr int decksInAStretch = 8;

bool needsSuits(const Rules& rules, const std::optional<CountingMethod>& counting) {
    return hasSuitBonuses(rules) || (counting && counting->tags.redSevens != 0);
}

/// With the suit above the kind, or else only the ranks of one suit.
std::vector<FastCard> oneOfEach(const Rules& rules, bool withSuits) {
    std::vector<FastCard> cards;
    for (int position = 0; position < sizeOf(rules.deck) / (withSuits ? 1 : suitCount); ++position) {
        const Card card = cardOfNewDeck(position, rules.deck);
        cards.push_back(
            static_cast<FastCard>(kindOf(card.rank) + (kindsInASuit * static_cast<std::size_t>(card.suit))));
    }
    return cards;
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
      m_size(static_cast<std::size_t>(rules.decks.value_or(decksInAStretch)) * sizeOf(rules.deck)),
      m_cut(cutOf(rules, m_size)),
      m_likelyEnd(std::min(m_size, m_cut + 7 + (4 * static_cast<std::size_t>(seats) * handsDealt(rules)))),
      m_random(random),
      m_oneOfEach(oneOfEach(rules, needsSuits(rules, counting))),
      m_shoe{.cards = std::vector<FastCard>((2 * m_size) + mostCardsInARound),
             .size = static_cast<int>(m_size),
             .burned = stockOf(rules).burned} {
    m_pile.resize(m_shoe.cards.size());
    if (needsSuits(rules, counting)) {

        m_shoe.suits.resize(m_shoe.cards.size());
    }
    for (std::size_t position = 0; position < m_pile.size(); ++position) {
        m_pile[position] = m_oneOfEach[position % m_oneOfEach.size()];
    }
    if (counting) {
        for (const FastCard card : m_oneOfEach) {
            m_tags[card] = static_cast<std::int8_t>(counting->tags.of(
                {.rank = cardOfKind(card % kindsInASuit).rank, .suit = static_cast<Suit>(card / kindsInASuit)}));
        }
        m_shoe.running.assign(m_shoe.cards.size() + 1, Counter(*counting, stockOf(rules)).start());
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
        std::copy_n(m_pile.begin(), refill, m_pile.begin() + static_cast<std::ptrdiff_t>(m_ready));
        end = m_ready + refill;
    }
    drawUpTo(end, end);
}

void FastShoe::drawUpTo(std::size_t end, std::size_t endOfPile) {
    // Copies, which the compiler need not read again after each card is written.
    FastRandom random = m_random;
    std::uint32_t* const cards = m_pile.data();
    const std::size_t begin = std::exchange(m_ready, end);
    const auto draw = [&](std::size_t position, FastRandom::Fraction& fraction) {
        std::swap(cards[position], cards[position + fraction.below(endOfPile - position)]);
    };
    std::size_t position = begin;
    for (; m_infinite && position < end; ++position) {
        cards[position] = m_oneOfEach[random.fraction().below(m_oneOfEach.size())];
    }
    for (; position + FastRandom::Fraction::draws <= end; position += FastRandom::Fraction::draws) {
        FastRandom::Fraction fraction = random.fraction();
        for (std::size_t further = 0; further < FastRandom::Fraction::draws; ++further) {
            draw(position + further, fraction);
        }
    }
    for (FastRandom::Fraction fraction = random.fraction(); position < end; ++position) {
        draw(position, fraction);
    }
    m_random = random;
    layOut(begin, end);
}

void FastShoe::layOut(std::size_t begin, std::size_t end) {
    const std::uint32_t* const pile = m_pile.data();
    std::transform(pile + begin, pile + end, m_shoe.cards.data() + begin,
                   [](std::uint32_t card) { return static_cast<FastCard>(card % kindsInASuit); });
    if (!m_shoe.suits.empty()) {
        std::transform(pile + begin, pile + end, m_shoe.suits.data() + begin,
                       [](std::uint32_t card) { return static_cast<Suit>(card / kindsInASuit); });
    }
    if (!m_shoe.running.empty()) {

        int running = m_shoe.running[begin];
        for (std::size_t position = std::max<std::size_t>(begin, m_shoe.burned); position < end; ++position) {
            running += m_tags[pile[position]];
            m_shoe.running[position + 1] = running;
        }
    }
}

} // namespace holecard
