#pragma once

#include "desktop/look/art.h"

#include <QRectF>

class QPainter;

namespace holecard {

/// A clear tray for so many decks, whose front is `inside`. It runs back to the upper left, and its marks are on the
/// right. `marked` adds one for each deck.
void paintTrayFromTheSide(QPainter& painter, Art& art, const QRectF& inside, int discards, int decks, bool marked);

} // namespace holecard
