#pragma once

#include "desktop/look/appearance.h"

#include <QImage>

class QPainter;

namespace holecard {

/// Lit from above, and woven unless it is all of one colour.
QImage clothImage(QSize pixels, const Cloth& cloth);
void paintCloth(QPainter& painter, const QRectF& area, const Cloth& cloth);

} // namespace holecard
