#pragma once

#include "game/table_view.h"

#include <array>
#include <optional>
#include <vector>

namespace holecard {

/// The values that have a chip, lowest first.
inline constexpr std::array chipValues{
    Money::cents(50),  Money::chips(1),    Money::chips(5),    Money::chips(25),     Money::chips(100),
    Money::chips(500), Money::chips(1000), Money::chips(5000), Money::chips(25'000), Money::chips(100'000)};

/// The bets that are being put together for the next deal.
struct PendingBets {
    std::vector<Money> amounts;
    std::size_t selectedSeat = 0;
    SideStakes sides;
    /// None while it is the main bet.
    std::optional<SideBet> selectedSide;

    friend bool operator==(const PendingBets&, const PendingBets&) = default;
};

} // namespace holecard
