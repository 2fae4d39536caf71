#pragma once

#include "cards/card.h"
#include "cards/hand.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace holecard {

inline constexpr std::size_t mostLines = 6;
/// Odds to 1, in tenths, for each line.
using PayList = std::array<int, mostLines>;

/// How the dealer's hand ends.
struct DealerFinish {
    int cards = 2;
    bool bust = false;
    bool blackjack = false;
};

/// All that a side bet may read.
struct SideCards {
    /// The seat's first two, as they were dealt.
    Card first;
    Card second;
    Total total;
    Card up;
    DealerFinish dealer;

    [[nodiscard]] constexpr bool isSuited() const { return first.suit == second.suit; }
};

/// How many times each line is paid. With none, the bet is lost.
using Hits = std::array<std::uint8_t, mostLines>;

/// The first of a bet's lines that fits, given whether each does.
template <typename... Fits>
constexpr Hits firstOf(Fits... fits) {
    Hits hits{};
    std::size_t line = 0;
    if (((fits || (++line, false)) || ...)) {
        hits[line] = 1;
    }
    return hits;
}

struct SideBetRule {
    std::string_view key;
    /// Their codes, best first. The rest are empty.
    std::array<std::string_view, mostLines> lines;
    PayList usualPays{};
    bool readsOwnCards = true;
    bool readsUpCard = false;
    /// The dealer plays the hand out for it, whatever the players hold.
    bool needsTheDealer = false;
    Hits (*hitsFor)(const SideCards&) = nullptr;

    [[nodiscard]] constexpr std::size_t lineCount() const {
        return static_cast<std::size_t>(std::ranges::find(lines, std::string_view()) - lines.begin());
    }
};

} // namespace holecard
