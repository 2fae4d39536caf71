#pragma once

#include "cards/card.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace holecard {

/// A Spanish deck has no tens, but it has jacks, queens and kings.
enum class Deck : std::uint8_t { Standard, Spanish };

constexpr bool holds(Deck deck, Rank rank) {
    return deck == Deck::Standard || rank != Rank::Ten;
}

constexpr int sizeOf(Deck deck) {
    int cards = 0;
    for (int rank = 0; rank < rankCount; ++rank) {
        cards += holds(deck, static_cast<Rank>(rank)) ? suitCount : 0;
    }
    return cards;
}

/// In the order of a standard deck, less the cards that this one lacks.
constexpr Card cardOfNewDeck(int position, Deck deck) {
    for (int standard = 0; standard <= position; ++standard) {
        position += holds(deck, cardOfNewDeck(standard).rank) ? 0 : 1;
    }
    return cardOfNewDeck(position);
}

/// How many copies there are of each card.
class CardCounts {
public:
    [[nodiscard]] constexpr int& operator[](Card card) { return m_copies.at(placeOf(card)); }
    [[nodiscard]] constexpr int operator[](Card card) const { return m_copies.at(placeOf(card)); }

    [[nodiscard]] constexpr RankCounts ranks() const {
        RankCounts counts{};
        for (std::size_t place = 0; place < m_copies.size(); ++place) {
            counts[place % rankCount] += m_copies[place];
        }
        return counts;
    }

    /// The chance that a card of that rank has that suit. Where none is counted, the suits are taken as even.
    [[nodiscard]] constexpr double shareOfItsRank(Card card) const {
        const int ofTheRank = ranks().at(static_cast<std::size_t>(card.rank));
        return ofTheRank > 0 ? static_cast<double>((*this)[card]) / ofTheRank : 1.0 / suitCount;
    }

    [[nodiscard]] constexpr CardCounts without(Card card) const {
        CardCounts rest = *this;
        rest[card] = std::max(0, rest[card] - 1);
        return rest;
    }

    friend constexpr bool operator==(const CardCounts&, const CardCounts&) = default;

private:
    static constexpr std::size_t placeOf(Card card) {
        return (static_cast<std::size_t>(card.suit) * rankCount) + static_cast<std::size_t>(card.rank);
    }

    std::array<int, cardsInDeck> m_copies{};
};

/// What a new shoe is made of.
struct Stock {
    /// None means infinite decks, for which every count is 0.
    std::optional<int> decks;
    Deck deck = Deck::Standard;
    /// So many go unseen to the tray after each shuffle.
    int burned = 0;

    [[nodiscard]] constexpr int size() const { return decks.value_or(0) * sizeOf(deck); }
    [[nodiscard]] constexpr int copiesOf(Rank rank) const { return holds(deck, rank) ? decks.value_or(0) : 0; }

    [[nodiscard]] constexpr CardCounts cards() const {
        CardCounts counts;
        for (int position = 0; position < cardsInDeck; ++position) {
            counts[cardOfNewDeck(position)] = copiesOf(cardOfNewDeck(position).rank);
        }
        return counts;
    }

    /// Infinite decks deal as one deck that never goes down.
    [[nodiscard]] constexpr Stock orOneDeck() const {
        return {.decks = decks.value_or(1), .deck = deck, .burned = burned};
    }
};

} // namespace holecard
