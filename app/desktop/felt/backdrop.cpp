#include "desktop/felt/backdrop.h"

#include "desktop/felt/cloth.h"
#include "desktop/look/theme.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace holecard {
namespace {

/// The rail's curve, moved down by `offset`. A quadratic Bézier is exactly the parabola that it follows.
QPainterPath railLine(const Geometry& geometry, qreal offset) {
    const qreal overhang = 0.05 * geometry.unit();
    const qreal ends = geometry.railTop(-overhang);
    const qreal control = (2 * geometry.railTop(geometry.centreX())) - ends;
    QPainterPath line({-overhang, ends + offset});
    line.quadTo(geometry.centreX(), control + offset, geometry.size().width() + overhang, ends + offset);
    return line;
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

/// The rail is the same all along its curve: its shadow on the cloth, the leather, then the floor.
void paintPad(QImage& image, const Geometry& geometry, qreal ratio) {
    constexpr int samplesInAPixel = 4;
    constexpr qreal shadowDepth = 0.46;
    const qreal thickness = geometry.railThickness() * ratio;
    std::vector<QRgb> section;
    for (int sample = 0; sample < (shadowDepth + 1) * thickness * samplesInAPixel; ++sample) {
        const qreal across = (sample / thickness / samplesInAPixel) - shadowDepth;
        const qreal shadow = 0.37 * std::pow(1 + (across / shadowDepth), 1.3);
        section.push_back(across < 0 ? theme::shadow(shadow).rgba() : leatherAt(std::min(across, 1.0)).rgb());
    }
    section.push_back(theme::night.rgb());

    const int top = std::clamp(qFloor((geometry.railTop(0) * ratio) - thickness), 0, image.height() - 1);
    std::vector<int> firstSamples;
    for (int x = 0; x < image.width(); ++x) {
        const qreal start = (geometry.railTop((x + 0.5) / ratio) * ratio) - (shadowDepth * thickness);
        firstSamples.push_back(qRound((top + 0.5 - start) * samplesInAPixel));
    }
    QImage pad(image.width(), image.height() - top, QImage::Format_ARGB32_Premultiplied);
    const int last = static_cast<int>(section.size()) - 1;
    for (int y = 0; y < pad.height(); ++y) {
        std::ranges::transform(firstSamples, reinterpret_cast<QRgb*>(pad.scanLine(y)),
                               [&](int first) { return section[std::clamp(first + (y * samplesInAPixel), 0, last)]; });
    }
    QPainter(&image).drawImage(0, top, pad);
}

void paintTrim(QPainter& painter, const Geometry& geometry) {
    const qreal thickness = geometry.railThickness();
    QLinearGradient brass(0, 0, geometry.size().width(), 0);
    brass.setStops({{0, theme::deepGold.darker(220)}, {0.5, theme::gold}, {1, theme::deepGold.darker(220)}});
    painter.strokePath(railLine(geometry, 0), QPen(brass, std::max(1.5, thickness / 24)));

    QPen stitches(theme::withAlpha(theme::gold, 0.24), std::max(0.8, thickness / 64));
    stitches.setDashPattern({5, 4});
    painter.strokePath(railLine(geometry, 0.15 * thickness), stitches);
    painter.strokePath(railLine(geometry, 0.8 * thickness), stitches);
}

} // namespace

QPixmap paintBackdrop(const Geometry& geometry, qreal devicePixelRatio) {
    const QSizeF pixels = geometry.size() * devicePixelRatio;
    QImage backdrop = clothImage({qCeil(pixels.width()), qCeil(pixels.height())}, appearance().cloth());
    paintPad(backdrop, geometry, devicePixelRatio);
    backdrop.setDevicePixelRatio(devicePixelRatio);
    QPainter painter(&backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrim(painter, geometry);
    painter.end();
    return QPixmap::fromImage(std::move(backdrop));
}

} // namespace holecard
