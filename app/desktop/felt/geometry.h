#pragma once

#include <QPointF>
#include <QRectF>
#include <QSizeF>

namespace holecard {

/// Where the fixed things lie on a felt of some size. Lengths are in one unit, the felt's height (less, in a tall
/// window), so the table looks the same at every size.
class Geometry {
public:
    explicit Geometry(QSizeF size);

    [[nodiscard]] QSizeF size() const { return m_size; }
    [[nodiscard]] qreal unit() const { return m_unit; }
    [[nodiscard]] qreal centreX() const { return m_size.width() / 2; }

    [[nodiscard]] qreal cardWidth() const { return 0.168 * m_unit; }
    [[nodiscard]] qreal chipWidth() const { return 0.08 * m_unit; }
    [[nodiscard]] qreal circleRadius() const { return 0.058 * m_unit; }

    // The dealer's side.
    [[nodiscard]] QRectF dealerCards() const;
    [[nodiscard]] QRectF shoe() const;
    [[nodiscard]] QRectF tray() const;
    [[nodiscard]] QPointF cutCardRest() const;
    [[nodiscard]] QPointF bank() const;
    /// Where the dealer's chips come from and go to.
    [[nodiscard]] QPointF dealerChips() const { return {centreX(), -0.03 * m_unit}; }
    /// The band that the lettering takes at the centre of the table. It curves upwards from there.
    [[nodiscard]] QRectF lettering() const;
    /// Where a notice stands in for the lettering.
    [[nodiscard]] QRectF centrePanel() const;
    [[nodiscard]] qreal letteringRadius() const { return 2.1 * m_unit; }

    // The players' side, which follows the rail: each height depends on x.
    [[nodiscard]] qreal seatsLeft() const { return centreX() - (seatsWidth() / 2); }
    [[nodiscard]] qreal seatsWidth() const;
    /// Spots count from 0, on the right.
    [[nodiscard]] qreal spotX(int spot) const;
    /// The room for cards and words between the lettering and the chips.
    [[nodiscard]] QRectF handRoom(qreal x, qreal width) const;
    [[nodiscard]] QPointF circleCentre(qreal x) const { return {x, aboveRail(x, 0.072)}; }
    [[nodiscard]] qreal railTop(qreal x) const;
    [[nodiscard]] qreal railThickness() const { return 0.095 * m_unit; }
    [[nodiscard]] QPointF plateCentre(qreal x) const { return {x, aboveRail(x, -0.044)}; }

private:
    [[nodiscard]] qreal aboveRail(qreal x, qreal units) const { return railTop(x) - (units * m_unit); }
    [[nodiscard]] qreal dealerTop() const;
    /// How far the shoe and the tray stand from the centre.
    [[nodiscard]] qreal reach() const;

    QSizeF m_size;
    qreal m_unit;
};

inline QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

} // namespace holecard
