#pragma once

#include "desktop/felt/geometry.h"
#include "game/table_view.h"

#include <vector>

namespace holecard {

struct HandPlace {
    std::vector<QPointF> cards;
    bool lastSideways = false;
    QRectF tag;
    /// It lies over the later hands of its seat too.
    bool inFront = false;
};

/// One seat's hands, over its circle.
struct HandGroup {
    std::vector<HandPlace> hands;
    /// They lie one behind another, each with its tag beside its last index. Otherwise the tags are under the cards.
    bool tiered = false;
    /// Each of those tags has room for another under it.
    bool hasRoomUnderTags = true;
    /// Where a line that joins the hands would meet each column of them, from right to left.
    std::vector<QPointF> feet;
};

struct HandLayout {
    qreal cardWidth = 0;
    std::vector<HandGroup> seats;
};

/// Its tag then has the room to spell out its result and its side bets.
bool isOneHandAlone(const TableView& view);

/// The stretch that is a seat's own: half of the way to each neighbour, whatever either of them is dealt.
Span zoneOf(const TableView& view, std::size_t seat, const Geometry& geometry);

/// All cards have one size, which the seats in use decide and which leaves room for ordinary splits. Only hands that
/// cannot be read at that size make them all smaller.
HandLayout layOutHands(const TableView& view, const Geometry& geometry, QSizeF cardIndex);

} // namespace holecard
