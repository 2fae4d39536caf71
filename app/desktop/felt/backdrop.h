#pragma once

#include "desktop/felt/geometry.h"
#include "game/rules.h"

#include <QPixmap>

namespace holecard {

/// Green cloth, lit from above.
void paintCloth(QPainter& painter, const QRectF& area);

/// All that never moves: the cloth, the rail and, given rules, their lettering.
QPixmap paintBackdrop(const Geometry& geometry, const std::optional<Rules>& rules, qreal devicePixelRatio);

} // namespace holecard
