#pragma once

#include "game/table_view.h"
#include "strategy/chart.h"

#include <optional>
#include <vector>

// Basic strategy at a table. It takes public views, as any player does.

namespace holecard {

/// The hand that waits for a decision, if one does.
const HandView* handToPlay(const TableView& table);
/// None unless a hand waits, and for more than an answer to insurance.
std::optional<ChartCell> chartCellAt(const TableView& table);
/// A hand must be waiting.
Action basicAction(const TableView& table, const Chart& chart);

bool isComputersTurn(const TableView& table);
/// The same bets, but for the computers': each repeats its last as far as it can, and sits out if it cannot pay.
std::vector<Money> withComputersBets(const TableView& table, std::vector<Money> bets);

} // namespace holecard
