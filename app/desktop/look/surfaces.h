#pragma once

#include <QPainter>

// What screens, sheets and panels are made of.

namespace holecard {

/// Dark baize under a lamp.
void paintWall(QPainter& painter, const QRect& room);
/// A dark card with a fine gold edge. `light` is from 0, at rest, to 1, as when it is pointed at.
void paintPanel(QPainter& painter, const QRectF& box, qreal light = 0);
/// The ground of what stands to the right of a felt.
void paintSidePanel(QPainter& painter, const QRect& box);
/// A raised card, with its shadow around `box`.
void paintSheet(QPainter& painter, const QRectF& box);
/// A gold line that fades at both ends.
void paintRule(QPainter& painter, const QRectF& line);
qreal panelRadius();

} // namespace holecard
