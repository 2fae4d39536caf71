#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// Judges the stakes of one side bet, one for each seat and 0 for none.
std::optional<Refusal> checkSideStakes(const TableView& table, SideBet kind, std::span<const Money> stakes);
/// The same for one spot, with the others as they are.
std::optional<Refusal> checkSideStake(const TableView& table, SideSpot spot, Money stake);
void setStake(SideStakes& stakes, SideSpot spot, Money stake);
Money stakeAt(const SideStakes& stakes, SideSpot spot);
/// On all of a seat's spots.
Money sideStakesAt(const SideStakes& stakes, std::size_t seat);

/// Not yet decided.
std::vector<SideBetView> sideBetsAt(const SideStakes& stakes, std::size_t seat);
/// Those of a round, as the stakes that would deal it again.
SideStakes stakesOf(std::span<const SeatView> seats);
Money sideNetOf(const SeatView& seat);

/// Gives the bet its result if the face-up cards decide it, and says whether they did.
bool settleSideBet(const Rules& rules, SideBetView& bet, const std::array<Card, 2>& dealt, const DealerView& dealer);

} // namespace holecard
