#pragma once

#include "desktop/look/art.h"

#include <QPainter>

#include <span>

namespace holecard {

/// The room that one card takes in a row of them.
inline constexpr QSizeF cardTileSize(23, 34);

/// Paints cards as a row of their corners, from a top left point, and returns where the row ends.
qreal paintCardTiles(QPainter& painter, Art& art, std::span<const Card> cards, QPointF corner);

} // namespace holecard
