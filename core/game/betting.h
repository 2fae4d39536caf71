#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// Judges opening bets, one for each seat and 0 to sit out. A table without betting takes no notice of them.
std::optional<Refusal> checkBets(const TableView& table, std::span<const Money> bets);

/// Judges one seat's bet, given what its player has on other seats.
std::optional<Refusal> checkBetAt(const TableView& table, std::span<const Money> bets, std::size_t seat);

/// Lowers each bet to what its player can pay, or to 0 where that is below the minimum.
std::vector<Money> affordableBets(const TableView& table, std::span<const Money> bets);

/// The table's, less those that cannot be paid beside these bets.
SideStakes affordableSideStakes(TableView table, std::span<const Money> bets);

/// A match that has been dealt and has not ended.
bool isMatchUnderWay(const TableView& table);
/// Any table as a tournament or a practice holds it: with bets, but no side bets and no bank to break.
Rules withPlainBetting(Rules rules);

bool isGameOver(const Rules& rules, std::span<const PlayerView> players, std::optional<Money> bank);

} // namespace holecard
