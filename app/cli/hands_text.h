#pragma once

#include "game/table_view.h"

#include <QString>

// The table as lines of text for a person.

namespace holecard {

/// The dealer's hand and each seat's. Empty before the first deal.
QString handsText(const TableView& table);
/// Each player's chips and record.
QString standingsText(const TableView& table);
/// Those that go with the next deal.
QString sideStakesText(const TableView& table);

} // namespace holecard
