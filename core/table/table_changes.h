#pragma once

#include "game/refusal.h"
#include "table/game_setup.h"

// What may change at a table between rounds, apart from its cards.

namespace holecard {

std::optional<RefusalReason> checkSeating(const TableView& table, const std::vector<PlayerSetup>& players);
/// Those who stay keep their chips, records and bets.
void seatPlayers(TableView& table, const std::vector<PlayerSetup>& players);

std::optional<RefusalReason> checkPurchase(const TableView& table, std::size_t player, Money amount);

/// Brings the bets within the limits, and begins or drops a match.
void applyRules(TableView& table, const Rules& rules);

} // namespace holecard
