#pragma once

#include "sides/side_bet.h"

#include <bit>

namespace holecard {

constexpr Hits hitsOfPoker(const SideCards& cards) {
    const auto bitOf = [](Rank rank) { return 1U << static_cast<unsigned>(rank); };
    const unsigned ranks = bitOf(cards.first.rank) | bitOf(cards.second.rank) | bitOf(cards.up.rank);
    const bool straight = ranks >> static_cast<unsigned>(std::countr_zero(ranks)) == 0b111U ||
                          ranks == (bitOf(Rank::Queen) | bitOf(Rank::King) | bitOf(Rank::Ace));
    const bool trips = std::has_single_bit(ranks);
    const bool flush = cards.isSuited() && cards.up.suit == cards.first.suit;
    return firstOf(trips && flush, straight && flush, trips, straight, flush);
}

inline constexpr SideBetRule pokerBet{.key = "poker",
                                      .lines = {"suited-trips", "straight-flush", "trips", "straight", "flush"},
                                      .usualPays = {1000, 400, 300, 100, 50},
                                      .readsUpCard = true,
                                      .hitsFor = hitsOfPoker};

} // namespace holecard
