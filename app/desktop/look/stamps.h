#pragma once

#include <QCache>
#include <QPixmap>
#include <QString>

#include <functional>

class QPainter;

namespace holecard {

/// Copies pixel for pixel, to the nearest one. That is several times as fast as drawing smoothly.
void copyPicture(QPainter& painter, QPointF corner, const QPixmap& picture);

/// Pictures of what is slow to paint and seldom changes, such as a name plate. Those used least lately are forgotten.
class Stamps {
public:
    using Painting = std::function<void(QPainter&)>;

    /// Gives what `painting` would, to the nearest pixel. It must keep within `bounds`, and `state` must hold all that
    /// decides its look, other than where the bounds lie and their size.
    void paint(QPainter& painter, const QString& state, const QRectF& bounds, const Painting& painting);
    /// The picture that `paint` will use.
    QPixmap picture(qreal devicePixelRatio, const QString& state, const QRectF& bounds, const Painting& painting);
    void startAfresh(qsizetype pixelsToKeep);

private:
    QCache<QString, QPixmap> m_pictures{0};
};

} // namespace holecard
