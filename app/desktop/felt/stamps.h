#pragma once

#include <QPixmap>
#include <QString>

#include <functional>
#include <map>

class QPainter;

namespace holecard {

/// Copies pixel for pixel, to the nearest one. That is several times as fast as drawing smoothly.
void copyPicture(QPainter& painter, QPointF corner, const QPixmap& picture);

/// Pictures of what is slow to paint and seldom changes, such as a name plate. Each has a slot, which holds its latest.
class Stamps {
public:
    using Painting = std::function<void(QPainter&)>;

    /// Gives what `painting` would, to the nearest pixel. It must keep within `bounds`, and `state` must hold all that
    /// decides its look, other than where the bounds lie and their size.
    void paint(QPainter& painter, const QString& slot, const QString& state, const QRectF& bounds,
               const Painting& painting);
    void clear() { m_slots.clear(); }

private:
    struct Stamp {
        QString state;
        QSizeF size;
        QPixmap picture;
    };

    std::map<QString, Stamp> m_slots;
};

} // namespace holecard
