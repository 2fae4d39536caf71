#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"

#include <QRegion>

#include <vector>

namespace holecard {

// How far each thing on the felt reaches when it is painted, with its shadow, so that a frame paints only what moved.

QRectF boundsOf(const CardSprite& card);
QRectF boundsOf(const ChipSprite& stack);
QRectF boundsOfPiles(const ChipSprite& stack);
QRectF chipLabelPlace(const ChipSprite& stack);
QRectF boundsOfChipLabel(const ChipSprite& stack);
QRectF boundsOf(const TagSprite& tag);
QRectF boundsOf(const SpotSprite& spot);
QRectF boundsOfPlate(const SeatSprite& seat);
QRectF boundsOfBracket(const SeatSprite& seat, const Geometry& geometry);
QRectF boundsOfCircle(QPointF centre, const Geometry& geometry);
QRectF boundsOfShoe(const Geometry& geometry);
QRectF boundsOfTray(const Geometry& geometry);

/// All that looks otherwise in the one scene than in the other.
QRegion areaChanged(const Scene& before, const Scene& after, const Geometry& geometry);

/// Boxes that cover the area and do not touch. Qt copies pictures several times as fast under a clip that is one box.
std::vector<QRect> boxesAround(const QRegion& area);

} // namespace holecard
