#pragma once

#include <QPointF>
#include <QRectF>

#include <cstddef>
#include <vector>

namespace holecard {

struct FanRequest {
    QRectF box;
    std::size_t cards = 0;
    qreal largestCardWidth = 0;
    /// How far apart cards lie when there is room, in card widths.
    qreal widestStep = 0;
    /// The corner of each card that stays in view, in card widths.
    QSizeF index;
    bool lastSideways = false;
    /// A lone card leaves room for the next, so that it need not move.
    bool roomForSecond = true;
};

struct Fan {
    qreal cardWidth = 0;
    std::vector<QPointF> centres;
};

/// Lays cards out as large as fits, centred along the bottom of the box. Each covers the one before it from the right,
/// and a further row covers from below, so every index stays readable.
Fan fanOut(const FanRequest& request);

} // namespace holecard
