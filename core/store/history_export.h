#pragma once

#include "store/round_rows.h"

#include <QByteArray>

// The history as scripts and spreadsheets read it, a round at a time. Both are UTF-8.

namespace holecard {

QByteArray jsonLine(const PastRound& round);

/// Begins with a byte-order mark, without which Excel misreads names in other scripts.
QByteArray csvHeader();
/// One for each hand.
QByteArray csvRows(const PastRound& round);

} // namespace holecard
