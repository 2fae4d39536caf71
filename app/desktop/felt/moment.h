#pragma once

#include "common/pending_bets.h"
#include "game/table_view.h"

#include <cstdint>
#include <set>
#include <vector>

namespace holecard {

/// The core settles a round at a stroke. The felt moves its chips through these stages.
enum class ChipStage : std::uint8_t { Staked, SidesPaid, Paid, Collected, NextBets };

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
