#pragma once

#include "game/money.h"
#include "strategy/bet_ramp.h"

#include <QPixmap>

#include <span>

namespace holecard {

/// The steps of a ramp as piles of chips on a cloth, each over its count. `unit` decides the chips' colour.
QPixmap rampPicture(std::span<const RampStep> steps, Money unit, QSize size, qreal devicePixelRatio);

} // namespace holecard
