#include "strategy/count_model.h"

#include <algorithm>
#include <cmath>

namespace holecard {

CountModel::CountModel(const Rules& rules, const CountingMethod& method)
    : m_rounding(method.rounding),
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
    }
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

double CountModel::tiltWithout(std::span<const Card> cards) const {
    double running = 0;
    for (const Card card : cards) {
        running += m_centred[kindOf(card.rank)];
    }
    return running * cardsInDeck / (m_size - static_cast<double>(cards.size()));
}

double CountModel::tiltAt(int count) const {
    if (m_imbalance != 0) {
        return m_drift + ((count - m_imbalance) * cardsInDeck / (m_size - (m_dealt / 2)));
    }
    if (m_rounding == Rounding::Floor || (m_rounding == Rounding::Truncate && count > 0)) {
        return m_drift + count + 0.5;
    }
    return m_drift + (m_rounding == Rounding::Truncate && count < 0 ? count - 0.5 : count);
}

// At each depth the tilt is close to normal.
double CountModel::densityAt(double tilt) const {
    constexpr int depths = 8;
    double density = 0;
    for (int depth = 0; depth < depths; ++depth) {
        const double dealt = m_dealt * (depth + 0.5) / depths;
        const double variance = m_sumOfSquares * cardsInDeck * dealt / ((m_size - dealt) * (m_size - 1));
        density += std::exp(-tilt * tilt / (2 * variance)) / std::sqrt(variance);
    }
    return density;
}

} // namespace holecard
