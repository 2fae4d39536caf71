#pragma once

#include "desktop/felt/geometry.h"
#include "game/rules.h"

#include <QPixmap>

namespace holecard {

/// All that never moves: the cloth, its lettering and the rail.
QPixmap paintBackdrop(const Geometry& geometry, const Rules& rules, qreal devicePixelRatio);

} // namespace holecard
