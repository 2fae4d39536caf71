#pragma once

#include "game/table_view.h"

#include <cstdint>
#include <set>
#include <vector>

namespace holecard {

/// The core settles a round at a stroke. The felt moves its chips through these stages.
enum class ChipStage : std::uint8_t { Staked, SidesPaid, Paid, Collected, NextBets };

/// The bets that are being put together for the next deal.
struct PendingBets {
    std::vector<Money> amounts;
    std::size_t selectedSeat = 0;
    SideStakes sides;
    /// None while it is the main bet.
    std::optional<SideBet> selectedSide;

    friend bool operator==(const PendingBets&, const PendingBets&) = default;
};

/// All that decides how the felt looks at rest.
struct Moment {
    TableView view;
    ChipStage chips = ChipStage::Staked;
    /// Shown at `ChipStage::NextBets`.
    PendingBets bets;
    /// At `ChipStage::SidesPaid`, those that have just been decided.
    std::set<SideSpot> sidesPaid;

    friend bool operator==(const Moment&, const Moment&) = default;
};

} // namespace holecard
