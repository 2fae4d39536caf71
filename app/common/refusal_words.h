#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <QString>

namespace holecard {

/// Why a request was refused at this table, as a sentence.
QString refusalText(const Refusal& refusal, const TableView& table);

} // namespace holecard
