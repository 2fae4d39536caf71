#pragma once

#include "sides/side_bet.h"

namespace holecard {

constexpr Hits hitsOfPairs(const SideCards& cards) {
    const bool pair = cards.first.rank == cards.second.rank;
    return firstOf(pair && cards.isSuited(), pair && isRed(cards.first) == isRed(cards.second), pair);
}

inline constexpr SideBetRule pairsBet{
    .key = "pairs", .lines = {"suited", "coloured", "mixed"}, .usualPays = {250, 120, 60}, .hitsFor = hitsOfPairs};

} // namespace holecard
