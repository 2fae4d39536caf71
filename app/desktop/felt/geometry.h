#pragma once

#include <QPointF>
#include <QRectF>
#include <QSizeF>

namespace holecard {

/// A stretch along the rail.
struct Span {
    qreal left = 0;
    qreal right = 0;

    [[nodiscard]] qreal width() const { return right - left; }
    [[nodiscard]] qreal centre() const { return (left + right) / 2; }
};

/// Where the fixed things lie on a felt of some size. Lengths are in units of the felt's height, so the table looks the
/// same at every size. On a narrow felt the units are less.
class Geometry {
public:
    explicit Geometry(QSizeF size);

    [[nodiscard]] QSizeF size() const { return m_size; }
    /// For the furniture and the lettering, which must fit across.
    [[nodiscard]] qreal unit() const { return m_unit; }
    /// For cards, chips and their words, which stay larger on a narrow felt.
    [[nodiscard]] qreal playUnit() const { return m_playUnit; }
    [[nodiscard]] qreal centreX() const { return m_size.width() / 2; }

    [[nodiscard]] qreal cardWidth() const { return 0.168 * m_playUnit; }
    [[nodiscard]] qreal chipWidth() const { return 1.42 * circleRadius(); }
    [[nodiscard]] qreal circleRadius() const;

    // The dealer's side.
    [[nodiscard]] QRectF rack() const;
    [[nodiscard]] QRectF sign() const;
    [[nodiscard]] QRectF dealerCards() const;
    [[nodiscard]] QRectF shoe() const;
    [[nodiscard]] QRectF tray() const;
    [[nodiscard]] QPointF cutCardRest() const;
    [[nodiscard]] QPointF bank() const;
    /// The band that the lettering takes at the centre of the table. It curves upwards from there.
    [[nodiscard]] QRectF lettering() const;
    /// Where a notice stands in for the lettering.
    [[nodiscard]] QRectF centrePanel() const;
    [[nodiscard]] qreal letteringRadius() const { return 2.1 * m_unit; }
    /// `side` is -1 for the left one, and 1 for the right.
    [[nodiscard]] QRectF emblem(int side) const;

    // The players' side, which follows the rail: each height depends on x.
    [[nodiscard]] Span seats() const;
    [[nodiscard]] qreal spotSpacing() const;
    /// Spots count from 0, on the right.
    [[nodiscard]] QPointF circle(int spot) const;
    /// The squares of four places beside a circle: upper left, upper right, lower left and lower right. With no
    /// neighbours, they may reach as far as the next circles.
    [[nodiscard]] QRectF besideCircle(int spot, std::size_t place, bool hasNeighbours) const;
    /// The room for cards and words between the lettering and the circles.
    [[nodiscard]] QRectF handRoom(Span span) const;
    [[nodiscard]] qreal railTop(qreal x) const;
    [[nodiscard]] qreal railThickness() const { return 0.1 * m_playUnit; }
    [[nodiscard]] QPointF plateCentre(qreal x) const { return {x, aboveRail(x, -0.048)}; }

private:
    [[nodiscard]] qreal aboveRail(qreal x, qreal units) const { return railTop(x) - (units * m_playUnit); }
    /// The height that a tall felt has over.
    [[nodiscard]] qreal spare() const;
    /// How far the shoe and the tray stand from the centre.
    [[nodiscard]] qreal reach() const;

    QSizeF m_size;
    qreal m_unit;
    qreal m_playUnit;
};

inline QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

} // namespace holecard
