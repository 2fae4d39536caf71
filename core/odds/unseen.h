#pragma once

#include "cards/card.h"
#include "cards/deck.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace holecard {

/// To the odds, tens and court cards are one kind of card. Aces are kind 0, and tens kind 9.
using CardKind = std::size_t;
inline constexpr CardKind kindCount = 10;
inline constexpr CardKind aceKind = 0;
inline constexpr CardKind tenKind = 9;

using KindCounts = std::array<int, kindCount>;
using KindChances = std::array<double, kindCount>;

constexpr CardKind kindOf(Rank rank) {
    return static_cast<CardKind>(pointsOf(rank) - 1);
}

constexpr int pointsOfKind(CardKind kind) {
    return static_cast<int>(kind) + 1;
}

/// One that every deck holds.
constexpr Card cardOfKind(CardKind kind) {
    return {.rank = kind == tenKind ? Rank::King : static_cast<Rank>(kind)};
}

constexpr KindCounts kindsOf(const RankCounts& ranks) {
    KindCounts kinds{};
    for (int rank = 0; rank < rankCount; ++rank) {
        kinds[kindOf(static_cast<Rank>(rank))] += ranks[rank];
    }
    return kinds;
}

inline constexpr KindCounts kindsInDeck = kindsOf(Stock{.decks = 1}.cards().ranks());
inline constexpr KindCounts kindsInSpanishDeck = kindsOf(Stock{.decks = 1, .deck = Deck::Spanish}.cards().ranks());

constexpr const KindCounts& kindsIn(Deck deck) {
    switch (deck) {
    case Deck::Spanish: return kindsInSpanishDeck;
    case Deck::Standard: break;
    }
    return kindsInDeck;
}

/// The cards that nobody has seen, a face-down one among them. Once there are none, each card comes as if from a new
/// deck. So that is what infinite decks are, and what is assumed of a shoe that runs out.
struct Unseen {
    KindCounts counts{};
    Deck deck = Deck::Standard;

    static constexpr Unseen fullShoe(const Stock& stock) { return ofRanks(stock.cards().ranks(), stock.deck); }
    static constexpr Unseen ofRanks(const RankCounts& ranks, Deck deck = Deck::Standard) {
        return {.counts = kindsOf(ranks), .deck = deck};
    }

    [[nodiscard]] constexpr int size() const {
        int cards = 0;
        for (const int count : counts) {
            cards += count;
        }
        return cards;
    }

    /// With every ace as 1.
    [[nodiscard]] constexpr int points() const {
        int sum = 0;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            sum += counts[kind] * pointsOfKind(kind);
        }
        return sum;
    }

    /// Of the next card.
    [[nodiscard]] constexpr KindChances chances() const {
        const int cards = size();
        const KindCounts& from = cards > 0 ? counts : kindsIn(deck);
        const double each = 1.0 / (cards > 0 ? cards : Unseen{.counts = from}.size());
        KindChances result{};
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            result[kind] = from[kind] * each;
        }
        return result;
    }

    [[nodiscard]] constexpr Unseen without(CardKind kind) const {
        Unseen rest = *this;
        rest.counts[kind] = std::max(0, counts[kind] - 1);
        return rest;
    }

    [[nodiscard]] constexpr Unseen without(const std::array<std::uint8_t, kindCount>& drawn) const {
        Unseen rest{.deck = deck};
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            rest.counts[kind] = std::max(0, counts[kind] - drawn[kind]);
        }
        return rest;
    }

    friend constexpr bool operator==(const Unseen&, const Unseen&) = default;
};

} // namespace holecard
