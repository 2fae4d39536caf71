#pragma once

#include "desktop/felt/scene.h"

class QPainter;

namespace holecard {

// What the other games add to the felt.

/// `print` is the colour of the felt's own lettering.
void paintSideSpot(QPainter& painter, const SpotSprite& spot, const QColor& print);
void paintPayCard(QPainter& painter, const PayCard& card);
void paintFreeToken(QPainter& painter, const ChipSprite& token);

} // namespace holecard
