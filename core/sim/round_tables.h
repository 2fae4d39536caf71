#pragma once

#include "sim/draw_table.h"
#include "sim/takings.h"
#include "strategy/playbook.h"

#include <array>
#include <cstdint>
#include <limits>

// The rules and a playbook as tables. Every entry comes from the functions that `Round` and the coach call, so no rule
// is written here.

namespace holecard {

/// By a hand's first two cards.
using Openings = std::array<std::array<DrawTable::State, kindCount>, kindCount>;

struct RuleTables {
    explicit RuleTables(const Rules& rules);

    Openings dealerOpenings{};
    DrawTable dealerDraws;
    /// A bit for each ending that has the dealer play on.
    std::uint32_t waitsForDealer = 0;
    /// In tenths, by the player's ending and the dealer's.
    std::array<std::array<std::int8_t, endingCount>, endingCount> nets{};
    /// The dealer's opening that ends a round at once, at a table where one does.
    DrawTable::State peekedBlackjack = std::numeric_limits<DrawTable::State>::max();
    int insuranceWins = 0;
    int insuranceLoses = 0;
};

enum class SeatState : std::uint8_t { Unsplit, Split, Full };

/// Every decision, at one count.
struct PlayTables {
    PlayTables(const Playbook& playbook, int count);

    static constexpr DrawTable::State splitting = std::numeric_limits<DrawTable::State>::max();
    /// An opening from here up doubles.
    DrawTable::State firstDoubling;

    /// By `SeatState`, and then the up card.
    std::array<std::array<Openings, kindCount>, 3> openings{};
    DrawTable draws;
    bool insures;
};

} // namespace holecard
