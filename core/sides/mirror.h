#pragma once

#include "sides/side_bet.h"

namespace holecard {

/// Each of the two cards is paid.
constexpr Hits hitsOfMirror(const SideCards& cards) {
    Hits hits{};
    for (const Card card : {cards.first, cards.second}) {
        if (card.rank == cards.up.rank) {
            ++hits[card.suit == cards.up.suit ? 0 : 1];
        }
    }
    return hits;
}

inline constexpr SideBetRule mirrorBet{.key = "mirror",
                                       .lines = {"suited", "unsuited"},
                                       .usualPays = {110, 40},
                                       .readsUpCard = true,
                                       .hitsFor = hitsOfMirror};

} // namespace holecard
