#include "desktop/felt/geometry.h"

#include "desktop/look/art.h"
#include "table/game_setup.h"

#include <algorithm>
#include <cmath>

namespace holecard {

Geometry::Geometry(QSizeF size)
    : m_size(size.expandedTo({1, 1})), m_unit(std::min(m_size.height(), 0.61 * m_size.width())) {}

QRectF Geometry::dealerCards() const {
    const qreal width = 0.58 * m_unit;
    return {centreX() - (width / 2), dealerTop(), width, cardWidth() * cardAspect};
}

QRectF Geometry::shoe() const {
    return rectAround({centreX() + reach(), dealerTop() + (0.105 * m_unit)}, QSizeF(0.27, 0.175) * m_unit);
}

QRectF Geometry::tray() const {
    return rectAround({centreX() - reach(), dealerTop() + (0.118 * m_unit)}, QSizeF(0.145, 0.19) * m_unit);
}

QPointF Geometry::cutCardRest() const {
    return {(dealerCards().right() + shoe().left()) / 2, dealerTop() + (0.05 * m_unit)};
}

QPointF Geometry::bank() const {
    return {cutCardRest().x(), dealerTop() + (0.165 * m_unit)};
}

QRectF Geometry::lettering() const {
    const qreal spare = m_size.height() - m_unit;
    const qreal width = 1.16 * m_unit;
    return {centreX() - (width / 2), (0.293 * m_unit) + (0.5 * spare), width, 0.135 * m_unit};
}

QRectF Geometry::centrePanel() const {
    return rectAround(lettering().center() - QPointF(0, 0.019 * m_unit), QSizeF(0.9, 0.13) * m_unit);
}

qreal Geometry::seatsWidth() const {
    return std::min(m_size.width() - (0.03 * m_unit), 2.6 * m_unit);
}

qreal Geometry::spotX(int spot) const {
    return seatsLeft() + (seatsWidth() * (mostSeats - spot - 0.5) / mostSeats);
}

QRectF Geometry::handRoom(qreal x, qreal width) const {
    // The lettering hangs lowest over the corner that is nearest the centre.
    const qreal inner = std::max(0.0, std::abs(x - centreX()) - (width / 2));
    const qreal letteringBottom =
        lettering().bottom() - (inner * inner / (2 * (letteringRadius() + lettering().height())));
    const qreal top = std::max(aboveRail(x, 0.478), letteringBottom + (0.012 * m_unit));
    return {QPointF(x - (width / 2), top), QPointF(x + (width / 2), aboveRail(x, 0.14))};
}

qreal Geometry::railTop(qreal x) const {
    const qreal fromCentre = (x - centreX()) / centreX();
    const qreal rise = std::min(0.15 * m_unit, 0.07 * m_size.width());
    return m_size.height() - (0.085 * m_unit) - (rise * fromCentre * fromCentre);
}

qreal Geometry::dealerTop() const {
    const qreal spare = m_size.height() - m_unit;
    return (0.025 * m_unit) + (0.2 * spare);
}

qreal Geometry::reach() const {
    return std::min(centreX() - (0.16 * m_unit), 0.73 * m_unit);
}

} // namespace holecard
