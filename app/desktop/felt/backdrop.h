#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/room.h"
#include "desktop/look/art.h"

#include <QFuture>
#include <QPixmap>

namespace holecard {

/// The cloth and the rail.
QImage bareTable(const Geometry& geometry, const Room& room, qreal devicePixelRatio);
/// The room's emblem, in the colour of its print.
void paintEmblem(QPainter& painter, Art& art, const QRectF& box, const Room& room, qreal opacity);

/// All that never moves on a felt. Its cloth is woven on another thread, until the picture is asked for.
class Backdrop {
public:
    struct Kind {
        std::optional<PresetId> room;
        bool hidesLeftEmblem = false;
        qreal devicePixelRatio = 1;

        bool operator==(const Kind&) const = default;
    };

    Backdrop(const Geometry& geometry, const Kind& kind);

    [[nodiscard]] const Kind& kind() const { return m_kind; }
    [[nodiscard]] const Room& room() const { return m_room; }
    const QPixmap& picture(Art& art);

private:
    Geometry m_geometry;
    Kind m_kind;
    Room m_room;
    QFuture<QImage> m_weaving;
    QPixmap m_picture;
};

} // namespace holecard
