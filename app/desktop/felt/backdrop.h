#pragma once

#include "desktop/felt/geometry.h"

#include <QPixmap>

namespace holecard {

/// All that never moves: the cloth and the rail.
QPixmap paintBackdrop(const Geometry& geometry, qreal devicePixelRatio);

} // namespace holecard
