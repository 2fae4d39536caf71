#pragma once

#include "sides/side_bet.h"

namespace holecard {

constexpr Hits hitsOfSuited(const SideCards& cards) {
    const bool royal =
        std::min(cards.first.rank, cards.second.rank) == Rank::Queen && cards.first.rank != cards.second.rank;
    return firstOf(cards.isSuited() && royal, cards.isSuited());
}

inline constexpr SideBetRule suitedBet{
    .key = "suited", .lines = {"royal", "any"}, .usualPays = {250, 25}, .hitsFor = hitsOfSuited};

} // namespace holecard
