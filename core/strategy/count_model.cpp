#include "strategy/count_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace holecard {

CountModel::CountModel(const Rules& rules, const CountingMethod& method)
    : m_tags(method.tags),
      m_counter(method, stockOf(rules)),
      m_hasTrueCount(method.hasTrueCount()),
      m_rounding(method.rounding),
      m_imbalance(method.tags.imbalance() / 2.0),
      m_deck(rules.deck),
      m_size(stockOf(rules).orOneDeck().size()),
      // Even a shoe that is shuffled after each round shows some cards before a decision.
      m_dealt(std::max(m_size * rules.penetration / 100, 10.0)) {
    const auto inFiftyTwo = [this](CardKind kind) {
        return static_cast<double>(kindsIn(m_deck)[kind] * cardsInDeck) / sizeOf(m_deck);
    };
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        m_drift += inFiftyTwo(kind) * method.tags.halves[kind] / 2;
    }
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        m_centred[kind] = (method.tags.halves[kind] / 2.0) - (m_drift / cardsInDeck);
        m_sumOfSquares += inFiftyTwo(kind) * m_centred[kind] * m_centred[kind];
        m_gap = std::gcd(m_gap, method.tags.of(cardOfKind(kind)) - method.tags.halves[aceKind]);
    }
    // A seven's colour moves the count, and says nothing of the cards left.
    m_sumOfSquares += inFiftyTwo(kindOf(Rank::Seven)) * method.tags.redSevens * method.tags.redSevens / 4;
}

double CountModel::unit() const {
    constexpr double ofHiLo = 40;
    return std::sqrt(m_sumOfSquares / ofHiLo);
}

Unseen CountModel::hugeShoeAt(double tilt) const {
    constexpr double decks = 10'000;
    Unseen shoe{.deck = m_deck};
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        const double share = std::max(0.01, 1 - (tilt * m_centred[kind] / m_sumOfSquares));
        shoe.counts[kind] = static_cast<int>(std::lround(decks * kindsIn(m_deck)[kind] * share));
    }
    return shoe;
}

double CountModel::tiltWithout(const KindCounts& seen) const {
    return tiltAfter(tallyOf(seen));
}

double CountModel::tiltAt(int count) const {
    if (!m_hasTrueCount) {
        return m_drift + ((count - (m_counter.pivot() / 2.0)) * cardsInDeck / (m_size - (m_dealt / 2)));
    }
    const double tilt = m_drift - m_imbalance + count;
    if (m_rounding == Rounding::Floor || (m_rounding == Rounding::Truncate && count > 0)) {
        return tilt + 0.5;
    }
    return m_rounding == Rounding::Truncate && count < 0 ? tilt - 0.5 : tilt;
}

int CountModel::firstCountAt(double tilt) const {
    int count = -largestCount;
    while (count < largestCount && tiltAt(count) < tilt) {
        ++count;
    }
    return count;
}

const std::map<int, CountModel::Occurrence>& CountModel::occurrencesWith(const KindCounts& seen) const {
    const auto [entry, isNew] = m_occurrences.try_emplace(tallyOf(seen));
    auto& [onTheTable, occurrences] = *entry;
    if (isNew) {
        constexpr double cardsInARound = 5.4;
        const auto rounds =
            static_cast<int>(std::ceil(std::min(m_dealt, m_size - onTheTable.cards - 2) / cardsInARound));
        for (int round = 0; round < rounds; ++round) {
            addRound(occurrences, onTheTable, static_cast<int>(round * cardsInARound));
        }
        for (auto& [count, occurrence] : occurrences) {
            occurrence = {.share = occurrence.share / rounds, .tilt = occurrence.tilt / occurrence.share};
        }
    }
    return occurrences;
}

CountModel::Tally CountModel::tallyOf(const KindCounts& cards) const {
    return {.cards = std::reduce(cards.begin(), cards.end()),
            .halves = std::inner_product(cards.begin(), cards.end(), m_tags.halves.begin(), 0)};
}

double CountModel::tiltAfter(Tally seen) const {
    return ((seen.halves * cardsInDeck / 2.0) - (seen.cards * m_drift)) / (m_size - seen.cards);
}

// The discards are a sample without replacement, so their sum is close to normal.
void CountModel::addRound(std::map<int, Occurrence>& occurrences, Tally onTheTable, int discards) const {
    const double pool = m_size - onTheTable.cards;
    const double mean = discards * ((2 * m_drift * m_size / cardsInDeck) - onTheTable.halves) / pool;
    const double variance = 4 * m_sumOfSquares / cardsInDeck * discards * (pool - discards) / (pool - 1);
    const double furthest = 6 * std::sqrt(variance);
    const int someSum = discards * m_tags.halves[aceKind];
    const int start = m_counter.start();
    for (int sum = someSum + (m_gap * static_cast<int>(std::ceil((mean - furthest - someSum) / m_gap)));
         sum <= mean + furthest; sum += m_gap) {
        const double share = discards == 0 ? 1
                                           : m_gap * std::exp(-(sum - mean) * (sum - mean) / (2 * variance)) /
                                                 std::sqrt(2 * std::numbers::pi * variance);
        const Tally seen{.cards = onTheTable.cards + discards, .halves = onTheTable.halves + sum};
        Occurrence& occurrence =
            occurrences[m_counter.count(start + seen.halves, static_cast<int>(m_size) - seen.cards)];
        occurrence.share += share;
        occurrence.tilt += share * tiltAfter(seen);
    }
}

} // namespace holecard
