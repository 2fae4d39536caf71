#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace holecard {

enum class Rank : std::uint8_t { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King };
enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };

inline constexpr int rankCount = 13;
inline constexpr int suitCount = 4;
inline constexpr int cardsInDeck = rankCount * suitCount;

struct Card {
    Rank rank = Rank::Ace;
    Suit suit = Suit::Spades;

    friend constexpr auto operator<=>(const Card&, const Card&) = default;
};

constexpr bool isRed(Card card) {
    return card.suit == Suit::Hearts || card.suit == Suit::Diamonds;
}

/// A card asked for by name. Without a suit, any card of the rank will do.
struct CardRequest {
    Rank rank = Rank::Ace;
    std::optional<Suit> suit;

    [[nodiscard]] constexpr bool matches(Card card) const { return card.rank == rank && (!suit || card.suit == *suit); }
    friend constexpr bool operator==(const CardRequest&, const CardRequest&) = default;
};

/// How many cards there are of each rank, aces first.
using RankCounts = std::array<int, rankCount>;

/// An ace gives 1 here: whether it may count 11 depends on the hand.
constexpr int pointsOf(Rank rank) {
    return std::min(static_cast<int>(rank) + 1, 10);
}

/// The card at a position of an unshuffled deck: ace to king of spades, then hearts, diamonds and clubs.
constexpr Card cardOfNewDeck(int position) {
    return {.rank = static_cast<Rank>(position % rankCount), .suit = static_cast<Suit>(position / rankCount)};
}

} // namespace holecard
