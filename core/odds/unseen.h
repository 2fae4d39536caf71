#pragma once

#include "cards/card.h"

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

constexpr Card cardOfKind(CardKind kind) {
    return {.rank = static_cast<Rank>(kind)};
}

inline constexpr KindCounts kindsInDeck{4, 4, 4, 4, 4, 4, 4, 4, 4, 16};

/// The cards that nobody has seen, a face-down one among them. Once there are none, each card comes as if from a new
/// deck. So that is what infinite decks are, and what is assumed of a shoe that runs out.
struct Unseen {
    KindCounts counts{};

    static constexpr Unseen fullShoe(std::optional<int> decks) {
        Unseen shoe;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            shoe.counts[kind] = kindsInDeck[kind] * decks.value_or(0);
        }
        return shoe;
    }

    static constexpr Unseen ofRanks(const RankCounts& ranks) {
        Unseen shoe;
        for (int rank = 0; rank < rankCount; ++rank) {
            shoe.counts[kindOf(static_cast<Rank>(rank))] += ranks[rank];
        }
        return shoe;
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
        const KindCounts& from = cards > 0 ? counts : kindsInDeck;
        const double each = 1.0 / (cards > 0 ? cards : cardsInDeck);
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
        Unseen rest;
        for (CardKind kind = 0; kind < kindCount; ++kind) {
            rest.counts[kind] = std::max(0, counts[kind] - drawn[kind]);
        }
        return rest;
    }

    friend constexpr bool operator==(const Unseen&, const Unseen&) = default;
};

} // namespace holecard
