#include "desktop/felt/backdrop.h"

#include "desktop/look/theme.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QRadialGradient>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

/// Light and dark specks over a basket pattern, to be laid on any colour. It also hides the steps of the gradient.
QImage weaveTile() {
    constexpr int side = 192;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    QRandomGenerator fibres(21);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool warpOnTop = (x / 2 + y / 2) % 2 == 0;
            const int thread = (warpOnTop ? x : y) % 2 == 0 ? 3 : -3;
            const int light = thread + fibres.bounded(-7, 8);
            tile.setPixel(x, y,
                          light > 0 ? qRgba(2 * light / 3, 2 * light / 3, 2 * light / 3, light)
                                    : qRgba(0, 0, 0, -2 * light));
        }
    }
    return tile;
}

/// The rail's curve, moved down by `offset`. A quadratic Bézier is exactly the parabola that it follows.
QPainterPath railLine(const Geometry& geometry, qreal offset) {
    const qreal overhang = 0.05 * geometry.unit();
    const qreal ends = geometry.railTop(-overhang);
    const qreal control = (2 * geometry.railTop(geometry.centreX())) - ends;
    QPainterPath line({-overhang, ends + offset});
    line.quadTo(geometry.centreX(), control + offset, geometry.size().width() + overhang, ends + offset);
    return line;
}

QPainterPath railStrip(const Geometry& geometry, qreal from, qreal to) {
    QPainterPath strip = railLine(geometry, from);
    strip.connectPath(railLine(geometry, to).toReversed());
    return strip;
}

/// Leather over a round pad: bright where it faces the lamp, and dark where it rolls away.
QColor leatherAt(qreal across) {
    const qreal roll = std::pow(std::sin(std::numbers::pi * std::pow(across, 0.75)), 0.9);
    const qreal sheen = std::exp(-std::pow((across - 0.3) / 0.11, 2));
    const auto channel = [&](qreal dark, qreal lit, qreal shine) {
        return qRound(std::lerp(dark, lit, roll) + (shine * sheen));
    };
    return {channel(16, 66, 30), channel(8, 33, 24), channel(6, 22, 19)};
}

void paintRail(QPainter& painter, const Geometry& geometry) {
    const qreal thickness = geometry.railThickness();
    painter.fillPath(railStrip(geometry, thickness / 2, geometry.size().height()), theme::night);
    for (const qreal depth : {0.42, 0.34, 0.27, 0.2, 0.14, 0.09, 0.05}) {
        painter.fillPath(railStrip(geometry, -depth * thickness, 1), theme::shadow(0.06));
    }

    const int strips = std::clamp(qRound(thickness), 16, 80);
    for (int strip = 0; strip < strips; ++strip) {
        const qreal from = thickness * strip / strips;
        painter.fillPath(railStrip(geometry, from, from + (thickness / strips) + 1), leatherAt((strip + 0.5) / strips));
    }

    QLinearGradient brass(0, 0, geometry.size().width(), 0);
    brass.setStops({{0, theme::deepGold.darker(220)}, {0.5, theme::gold}, {1, theme::deepGold.darker(220)}});
    painter.strokePath(railLine(geometry, 0), QPen(brass, std::max(1.5, thickness / 24)));

    QPen stitches(theme::withAlpha(theme::gold, 0.24), std::max(0.8, thickness / 64));
    stitches.setDashPattern({5, 4});
    painter.strokePath(railLine(geometry, 0.15 * thickness), stitches);
    painter.strokePath(railLine(geometry, 0.8 * thickness), stitches);
}

} // namespace

void paintCloth(QPainter& painter, const QRectF& area, const Cloth& cloth) {
    if (cloth.lit == cloth.shade) {
        painter.fillRect(area, cloth.lit);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    QRadialGradient lamp(QPointF(0.5, 0.36), 0.78);
    lamp.setCoordinateMode(QGradient::ObjectMode);
    lamp.setStops({{0, cloth.lit}, {0.22, cloth.lit.darker(104)}, {0.58, cloth.middle}, {1, cloth.shade}});
    painter.fillRect(area, lamp);

    QBrush weave(weaveTile());
    weave.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.fillRect(area, weave);

    QLinearGradient edge(area.topLeft(), area.topLeft() + QPointF(0, 0.035 * area.height()));
    edge.setStops({{0, theme::shadow(0.35)}, {1, theme::shadow(0)}});
    painter.fillRect(QRectF(area.topLeft(), QPointF(area.right(), edge.finalStop().y())), edge);
}

QPixmap paintBackdrop(const Geometry& geometry, qreal devicePixelRatio) {
    const QSizeF pixels = geometry.size() * devicePixelRatio;
    QPixmap backdrop(static_cast<int>(std::ceil(pixels.width())), static_cast<int>(std::ceil(pixels.height())));
    backdrop.setDevicePixelRatio(devicePixelRatio);
    backdrop.fill(theme::night);

    QPainter painter(&backdrop);
    paintCloth(painter, {{}, geometry.size()}, appearance().cloth());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRail(painter, geometry);
    painter.end();
    return backdrop;
}

} // namespace holecard
