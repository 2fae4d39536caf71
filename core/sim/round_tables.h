#pragma once

#include "game/payoff.h"
#include "sim/draw_table.h"
#include "strategy/playbook.h"

#include <array>
#include <limits>
#include <vector>

namespace holecard {

// The rules and a playbook as tables. Every entry comes from the functions that `Round` and the coach call, so no rule
// is written here.

/// By a hand's first two cards.
template <typename Entry>
using ByTwoCards = std::array<std::array<Entry, kindCount>, kindCount>;

struct DealerTables {
    explicit DealerTables(const Rules& rules);

    ByTwoCards<DrawTable::State> openings{};
    /// Its endings are places among the `dealerEndings`.
    DrawTable draws;
    /// The place of the chart's column.
    ByTwoCards<std::uint8_t> columns{};
    /// The opening that ends a round at once, at a table where one does.
    DrawTable::State endsRound = std::numeric_limits<DrawTable::State>::max();
};

/// `BeforePeek` gives a hand that has stopped: it was given up, or stands as it was dealt.
enum class SeatState : std::uint8_t { Dealt, Swapped, BeforePeek, Split, Full, FreeSplit, FreeFull };
inline constexpr std::size_t seatStateCount = 7;
/// Mixed suits, one suit and spades.
inline constexpr std::size_t suitCases = 3;

/// Every decision, at one count.
struct PlayTables {
    static constexpr DrawTable::State splitting = std::numeric_limits<DrawTable::State>::max();

    /// By column, `SeatState` and the case of the suits.
    std::vector<std::array<std::array<ByTwoCards<DrawTable::State>, suitCases>, seatStateCount>> openings;
    DrawTable draws;
    bool insures = false;
};

struct PlayerTables {
    PlayerTables(const Playbook& playbook, Range counts);

    /// For each count from the lowest. A state means the same in all.
    std::vector<PlayTables> byCount;
    /// In tenths of the opening bet, by a hand's ending and the dealer's.
    std::vector<std::array<int, dealerEndings.size()>> nets;
    std::array<bool, kindCount> splitsForFree{};
    /// By column, where hands are swapped: their worth as dealt, and after a swap.
    std::vector<std::array<ByTwoCards<int>, 2>> worths;
};

} // namespace holecard
