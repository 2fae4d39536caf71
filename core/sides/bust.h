#pragma once

#include "sides/side_bet.h"

namespace holecard {

constexpr Hits hitsOfBust(const SideCards& cards) {
    const int count = cards.dealer.bust ? cards.dealer.cards : 0;
    return firstOf(count >= 8, count == 7, count == 6, count == 5, count == 4, count == 3);
}

inline constexpr SideBetRule bustBet{.key = "bust",
                                     .lines = {"8-cards", "7-cards", "6-cards", "5-cards", "4-cards", "3-cards"},
                                     .usualPays = {2500, 500, 120, 40, 20, 20},
                                     .readsOwnCards = false,
                                     .needsTheDealer = true,
                                     .hitsFor = hitsOfBust};

} // namespace holecard
