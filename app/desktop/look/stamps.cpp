#include "desktop/look/stamps.h"

#include <QPaintEngine>
#include <QPainter>

namespace holecard {

void copyPicture(QPainter& painter, QPointF corner, const QPixmap& picture) {
    const QTransform toPixels = painter.deviceTransform();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(toPixels.inverted(), true);
    painter.drawPixmap(QRect(toPixels.map(corner).toPoint(), picture.size()), picture);
    painter.restore();
}

void Stamps::paint(QPainter& painter, const QString& state, const QRectF& bounds, const Painting& painting) {
    // Anything but a screen is better served by the shapes and the text themselves.
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        copyPicture(painter, bounds.topLeft(), picture(painter.device()->devicePixelRatioF(), state, bounds, painting));
    } else {
        painting(painter);
    }
}

QPixmap Stamps::picture(qreal devicePixelRatio, const QString& state, const QRectF& bounds, const Painting& painting) {
    const QSize pixels = (bounds.size() * devicePixelRatio).toSize() + QSize(2, 2);
    const QString key = state + u'@' + QString::number(pixels.width()) + u'x' + QString::number(pixels.height());
    if (const QPixmap* kept = m_pictures.object(key)) {
        return *kept;
    }
    QPixmap made(pixels);
    made.setDevicePixelRatio(devicePixelRatio);
    made.fill(Qt::transparent);
    QPainter painter(&made);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-bounds.topLeft());
    painting(painter);
    painter.end();
    m_pictures.insert(key, new QPixmap(made), qsizetype{pixels.width()} * pixels.height());
    return made;
}

void Stamps::startAfresh(qsizetype pixelsToKeep) {
    m_pictures.clear();
    m_pictures.setMaxCost(pixelsToKeep);
}

} // namespace holecard
