#pragma once

#include "table/table.h"

#include <QString>

namespace holecard::test {

/// A data folder with that many real rounds of one game, made the first time that it is asked for and then kept in the
/// build folder. A million take a few minutes.
QString folderWithRounds(qint64 rounds);

/// Hits to 13, and otherwise stands, declines or deals.
Action plainMove(const TableView& table);

} // namespace holecard::test
