#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"

class QPainter;

// The words on the felt. Each stays inside the box that the scene gives it.

namespace holecard {

void paintTag(QPainter& painter, const TagSprite& tag, qreal unit);
void paintNamePlate(QPainter& painter, const SeatSprite& seat);
void paintChipLabel(QPainter& painter, const ChipSprite& stack, const Geometry& geometry);
void paintBanner(QPainter& painter, const Verdict& ending, const Geometry& geometry);
void paintShuffleMat(QPainter& painter, qreal progress, const Geometry& geometry);

} // namespace holecard
