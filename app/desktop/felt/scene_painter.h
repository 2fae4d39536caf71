#pragma once

#include "desktop/felt/backdrop.h"
#include "desktop/felt/card_painter.h"
#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"
#include "desktop/look/art.h"
#include "desktop/look/stamps.h"

#include <QDeadlineTimer>
#include <QVariant>

class QPainter;

namespace holecard {

/// Paints scenes on a felt of one size, and keeps the pictures that it can use again.
class ScenePainter {
public:
    /// Forgets its pictures, so it is also for a change of appearance.
    void resize(QSizeF size);
    /// Gets the images of a scene's cards ready on another thread.
    void prepareFor(const Scene& scene, qreal devicePixelRatio);
    /// If it is another room than the last, drops that one's pictures and starts on its cloth and its cards.
    Backdrop& enterRoomOf(const Scene& scene, qreal ratio);
    /// Spends a moment on the pictures that a scene to come will need, so that no frame has to make them all.
    void rehearse(const Scene& scene);
    void rehearseUntil(QDeadlineTimer end, const Scene& scene, qreal devicePixelRatio);
    /// Only what reaches into `area`.
    void paint(QPainter& painter, const Scene& scene, const QRect& area);

private:
    /// `traits` are all that decides its look, other than its size.
    void stamp(QPainter& painter, Stamps& stamps, std::initializer_list<QVariant> traits, const QRectF& bounds,
               const Stamps::Painting& painting);
    [[nodiscard]] bool isWanted(const QRectF& bounds) const;
    void paintTable(QPainter& painter, const Scene& scene);
    void paintSeats(QPainter& painter, const Scene& scene);
    void paintFurniture(QPainter& painter, const Scene& scene);
    void paintGlowOf(QPainter& painter, const std::vector<CardSprite>& hand);
    void paintCards(QPainter& painter, const Scene& scene);
    void paintCheers(QPainter& painter, const Scene& scene);
    void paintTagsAndChips(QPainter& painter, const Scene& scene);
    void stampTag(QPainter& painter, const TagSprite& tag);

    Geometry m_geometry{QSizeF()};
    QRect m_area;
    /// Expired, unless this is a rehearsal.
    QDeadlineTimer m_rehearsal;
    std::optional<Backdrop> m_backdrop;
    QColor m_print;
    qreal m_ratio = 1;
    Art m_art;
    CardPainter m_cards;
    /// Kept apart, or the tags of one round would crowd them out.
    Stamps m_fixtures;
    Stamps m_stamps;
};

} // namespace holecard
