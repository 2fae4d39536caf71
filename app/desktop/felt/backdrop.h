#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/look/appearance.h"

#include <QPixmap>

namespace holecard {

/// Lit from above, and woven unless it is all of one colour.
void paintCloth(QPainter& painter, const QRectF& area, const Cloth& cloth);

/// All that never moves: the cloth and the rail.
QPixmap paintBackdrop(const Geometry& geometry, qreal devicePixelRatio);

} // namespace holecard
