#include "desktop/felt/geometry.h"

#include "desktop/look/art.h"
#include "table/game_setup.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace holecard {

Geometry::Geometry(QSizeF size)
    : m_size(size.expandedTo({1, 1})),
      m_unit(std::min(m_size.height(), 0.61 * m_size.width())),
      m_playUnit(std::min(m_size.height(), 0.82 * m_size.width())) {}

// Less than half of the way to the next, which leaves room on both sides for small stacks.
qreal Geometry::circleRadius() const {
    return std::min(0.052 * m_playUnit, 0.235 * spotSpacing());
}

QRectF Geometry::rack() const {
    const QSizeF size = QSizeF(0.324, 0.09) * m_unit;
    return {{centreX() - (size.width() / 2), 0.004 * m_unit}, size};
}

QRectF Geometry::sign() const {
    const qreal x = (tray().right() + dealerCards().left()) / 2;
    return rectAround({x, 0.096 * m_unit}, QSizeF(0.225, 0.165) * m_unit);
}

QRectF Geometry::dealerCards() const {
    const qreal width = 0.6 * m_unit;
    return {centreX() - (width / 2), (0.1 * m_unit) + (0.2 * spare()), width, 0.15 * m_playUnit * cardAspect};
}

QRectF Geometry::shoe() const {
    return rectAround({centreX() + reach() - (0.035 * m_unit), 0.13 * m_unit}, QSizeF(0.29, 0.165) * m_unit);
}

QRectF Geometry::tray() const {
    return rectAround({centreX() - reach() - (0.02 * m_unit), 0.143 * m_unit}, QSizeF(0.13, 0.245) * m_unit);
}

QPointF Geometry::cutCardRest() const {
    return {(dealerCards().right() + shoe().left() - (0.04 * m_unit)) / 2, 0.058 * m_unit};
}

QPointF Geometry::bank() const {
    return {cutCardRest().x() + (0.025 * m_unit), 0.215 * m_unit};
}

QRectF Geometry::lettering() const {
    const qreal width = 1.16 * m_unit;
    return {centreX() - (width / 2), dealerCards().bottom() + (0.024 * m_unit) + (0.25 * spare()), width,
            0.118 * m_unit};
}

QRectF Geometry::centrePanel() const {
    return rectAround(lettering().center() - QPointF(0, 0.021 * m_unit), QSizeF(0.72, 0.108) * m_unit);
}

QRectF Geometry::emblem(int side) const {
    const qreal x = centreX() + (side * (reach() + (0.005 * m_unit)));
    return rectAround({x, lettering().center().y() + (0.015 * m_unit)}, QSizeF(0.2, 0.2) * m_unit);
}

Span Geometry::seats() const {
    const qreal width = std::min(m_size.width() - (0.03 * m_unit), 2.6 * m_unit);
    return {centreX() - (width / 2), centreX() + (width / 2)};
}

qreal Geometry::spotSpacing() const {
    return seats().width() / mostSeats;
}

QPointF Geometry::circle(int spot) const {
    const qreal x = seats().right - (spotSpacing() * (spot + 0.5));
    return {x, aboveRail(x, 0.066)};
}

QRectF Geometry::besideCircle(int spot, std::size_t place, bool hasNeighbours) const {
    const qreal room = (spotSpacing() - (2 * circleRadius())) / (hasNeighbours ? 2 : 1);
    const qreal radius = std::min(0.032 * m_playUnit, room / 2.06);
    // The lower ones stand further out, clear of the label under the upper ones' chips.
    const qreal outwards = std::clamp(room - (2.3 * radius), 0.0, (place < 2 ? 0.3 : 2.2) * radius);
    const qreal x = circle(spot).x() + ((place % 2 == 0 ? -1 : 1) * (circleRadius() + (1.02 * radius) + outwards));
    const qreal y = std::midpoint(aboveRail(x, 0.066), circle(spot).y()) + ((place < 2 ? -1.08 : 0.92) * radius);
    return rectAround({x, y}, {2 * radius, 2 * radius});
}

QRectF Geometry::handRoom(Span span) const {
    // The lettering hangs lowest over the corner that is nearest the centre.
    const qreal inner = std::max(0.0, std::abs(span.centre() - centreX()) - (span.width() / 2));
    const qreal letteringBottom =
        lettering().bottom() - (inner * inner / (2 * (letteringRadius() + lettering().height())));
    const qreal top = std::max(letteringBottom, dealerCards().bottom()) + (0.005 * m_unit);
    return {QPointF(span.left, top), QPointF(span.right, aboveRail(span.centre(), 0.127))};
}

qreal Geometry::railTop(qreal x) const {
    const qreal fromCentre = (x - centreX()) / centreX();
    const qreal rise = std::min(0.125 * m_unit, 0.062 * m_size.width());
    return m_size.height() - (0.092 * m_playUnit) - (rise * fromCentre * fromCentre);
}

qreal Geometry::spare() const {
    return m_size.height() - (0.25 * m_unit) - (0.75 * m_playUnit);
}

qreal Geometry::reach() const {
    return std::min(centreX() - (0.135 * m_unit), 0.78 * m_unit);
}

} // namespace holecard
