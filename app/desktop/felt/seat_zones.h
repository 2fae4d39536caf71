#pragma once

#include "desktop/felt/geometry.h"
#include "game/table_view.h"

#include <vector>

namespace holecard {

/// A stretch along the rail.
struct Span {
    qreal centre = 0;
    qreal width = 0;
};

struct SeatZone {
    Span span;
    /// One for each hand, the first on the right. Empty if the hands are shrunk to a list of totals and outcomes.
    std::vector<Span> hands;
};

/// Shares the width of the table among the seats, which never overlap. A seat stays on its spot while there is room;
/// at a crowded table the one to act grows, and the others give way.
std::vector<SeatZone> seatZones(const TableView& view, const Geometry& geometry);

} // namespace holecard
