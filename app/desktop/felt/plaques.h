#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"

class QPainter;

// The words on the felt. Each stays inside the box that the scene gives it.

namespace holecard {

void paintTag(QPainter& painter, const TagSprite& tag);
void paintNamePlate(QPainter& painter, Art& art, const SeatSprite& seat);
/// The part of a plate where its player's chips stand.
QRectF bankrollPlace(const SeatSprite& seat);
void paintChipLabel(QPainter& painter, const ChipSprite& stack);
void paintBanner(QPainter& painter, const Verdict& ending, const Geometry& geometry);
/// Under the cards that are riffled.
void paintShuffleWord(QPainter& painter, qreal progress, const Geometry& geometry, const QColor& print);

} // namespace holecard
