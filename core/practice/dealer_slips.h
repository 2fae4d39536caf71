#pragma once

#include "game/table_view.h"
#include <optional>

namespace holecard {

/// A settled round as a careless dealer would have it.
struct DealerSlip {
    TableView shown;
    /// What the people would lose by it.
    Money shortBy;
    /// The dealer's own total is called too high. Otherwise a win is paid short.
    bool isOfTheTotal = false;
};

/// In about one round of eight. The first cards decide, so a round that is dealt again and ends alike has the same
/// slip.
std::optional<DealerSlip> slipOfTheDealerIn(const TableView& settled);

} // namespace holecard
