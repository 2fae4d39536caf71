#pragma once

#include "sides/side_bet.h"

namespace holecard {

constexpr Hits hitsOfTwenty(const SideCards& cards) {
    const bool twenty = cards.total.value == 20;
    const bool matched = twenty && cards.first == cards.second;
    const bool queens = matched && cards.first == Card{.rank = Rank::Queen, .suit = Suit::Hearts};
    return firstOf(queens && cards.dealer.blackjack, queens, matched, twenty && cards.isSuited(), twenty);
}

inline constexpr SideBetRule twentyBet{.key = "twenty",
                                       .lines = {"queens-and-blackjack", "queens", "matched", "suited", "any"},
                                       .usualPays = {10'000, 2000, 250, 100, 40},
                                       .hitsFor = hitsOfTwenty};

} // namespace holecard
