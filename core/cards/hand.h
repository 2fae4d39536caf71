#pragma once

#include "cards/card.h"

#include <span>

namespace holecard {

inline constexpr int bestTotal = 21;
/// What an ace adds when it counts 11 in place of 1.
inline constexpr int softAceBonus = 10;

struct Total {
    int value = 0;
    /// An ace is counting 11.
    bool soft = false;

    [[nodiscard]] constexpr bool isBust() const { return value > bestTotal; }
    friend constexpr bool operator==(const Total&, const Total&) = default;
};

/// From the points with every ace as 1, and whether there is an ace that may count 11.
constexpr Total totalOf(int points, bool hasSoftAce) {
    const bool soft = hasSoftAce && points + softAceBonus <= bestTotal;
    return {.value = soft ? points + softAceBonus : points, .soft = soft};
}

Total totalOf(std::span<const Card> cards, bool softAces);

/// Two cards of equal value, so a king and a ten are a pair.
bool isPair(std::span<const Card> cards);

} // namespace holecard
