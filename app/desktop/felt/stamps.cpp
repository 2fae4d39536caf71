#include "desktop/felt/stamps.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace holecard {

void copyPicture(QPainter& painter, QPointF corner, const QPixmap& picture) {
    const QTransform toPixels = painter.deviceTransform();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(toPixels.inverted(), true);
    painter.drawPixmap(QRect(toPixels.map(corner).toPoint(), picture.size()), picture);
    painter.restore();
}

void Stamps::paint(QPainter& painter, const QString& slot, const QString& state, const QRectF& bounds,
                   const Painting& painting) {
    // Anything but a screen is better served by the shapes and the text themselves.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painting(painter);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    Stamp& stamp = m_slots[slot];
    if (stamp.state != state || stamp.size != bounds.size() || stamp.picture.devicePixelRatio() != ratio) {
        stamp = {.state = state,
                 .size = bounds.size(),
                 .picture = QPixmap(qCeil(bounds.width() * ratio) + 1, qCeil(bounds.height() * ratio) + 1)};
        stamp.picture.setDevicePixelRatio(ratio);
        stamp.picture.fill(Qt::transparent);
        QPainter onStamp(&stamp.picture);
        onStamp.setRenderHints(painter.renderHints());
        onStamp.translate(-bounds.topLeft());
        painting(onStamp);
    }
    copyPicture(painter, bounds.topLeft(), stamp.picture);
}

} // namespace holecard
