#pragma once

#include <QRectF>

class QPainter;

namespace holecard {

/// A clear tray for so many decks, where a player's hand would lie on this felt. `marked` adds a line for each deck.
void paintTrayFromTheSide(QPainter& painter, const QRectF& felt, int discards, int decks, bool marked);

} // namespace holecard
