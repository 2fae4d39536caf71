#include "desktop/felt/backdrop.h"

#include "desktop/felt/cloth.h"
#include "desktop/felt/furniture.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"
#include "table/game_setup.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QtConcurrentRun>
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

/// A round pad: bright where it faces the lamp, and dark where it rolls away. Polished wood has a grain, and a
/// narrower shine than leather.
QColor railAt(qreal across, const Room& room) {
    const bool wood = room.finish == RailFinish::Wood;
    const qreal grain = wood ? 1 + (0.07 * std::sin(61 * across) * std::sin(23 * across)) : 1;
    const qreal roll = std::pow(std::max(0.0, std::sin(std::numbers::pi * std::pow(across, 0.75))), wood ? 0.55 : 0.9);
    const qreal sheen = (wood ? 0.2 : 0.125) * std::exp(-std::pow((across - 0.3) / (wood ? 0.06 : 0.11), 2));
    const auto channel = [&](int rail, int light) {
        return std::min(255, qRound((rail * grain * std::lerp(0.25, 1.0, roll)) + (light * sheen)));
    };
    return {channel(room.rail.red(), room.light.red()), channel(room.rail.green(), room.light.green()),
            channel(room.rail.blue(), room.light.blue())};
}

/// The rail is the same all along its curve: its shadow on the cloth, the pad, then the floor.
void paintPad(QImage& image, const Geometry& geometry, const Room& room, qreal ratio) {
    constexpr int samplesInAPixel = 4;
    constexpr qreal shadowDepth = 0.46;
    const qreal thickness = geometry.railThickness() * ratio;
    std::vector<QRgb> section;
    for (int sample = 0; sample < (shadowDepth + 1) * thickness * samplesInAPixel; ++sample) {
        const qreal across = (sample / thickness / samplesInAPixel) - shadowDepth;
        const qreal shadow = 0.37 * std::pow(1 + (across / shadowDepth), 1.3);
        section.push_back(across < 0 ? theme::shadow(shadow).rgba() : railAt(std::min(across, 1.0), room).rgb());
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

void paintTrim(QPainter& painter, const Geometry& geometry, const Room& room) {
    const qreal thickness = geometry.railThickness();
    QLinearGradient metal(0, 0, geometry.size().width(), 0);
    metal.setStops({{0, room.trim.darker(250)}, {room.lamp.at.x(), room.trim}, {1, room.trim.darker(250)}});
    painter.strokePath(railLine(geometry, 0), QPen(metal, std::max(1.5, thickness / 24)));
    if (room.finish != RailFinish::Leather) {
        return;
    }
    QPen stitches(theme::withAlpha(room.trim, 0.24), std::max(0.8, thickness / 64));
    stitches.setDashPattern({5, 4});
    painter.strokePath(railLine(geometry, 0.15 * thickness), stitches);
    painter.strokePath(railLine(geometry, 0.8 * thickness), stitches);
}

void printCircles(QImage& table, const Geometry& geometry, const QColor& print, qreal strength) {
    QPainter painter(&table);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = geometry.circleRadius();
    for (int spot = 0; spot < mostSeats; ++spot) {
        painter.setPen(QPen(theme::withAlpha(print, strength), std::max(1.2, radius / 22)));
        painter.setBrush(theme::shadow(0.1));
        painter.drawEllipse(geometry.circle(spot), radius, radius);
        painter.setPen(QPen(theme::withAlpha(print, strength / 2), std::max(0.8, radius / 50)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(geometry.circle(spot), 0.86 * radius, 0.86 * radius);
    }
}

QImage printedTable(const Geometry& geometry, const Room& room, qreal devicePixelRatio, qreal strength) {
    QImage table = bareTable(geometry, room, devicePixelRatio);
    printCircles(table, geometry, room.cloth.print, strength);
    return table;
}

} // namespace

QImage bareTable(const Geometry& geometry, const Room& room, qreal devicePixelRatio) {
    const QSizeF pixels = geometry.size() * devicePixelRatio;
    QImage table = clothImage({qCeil(pixels.width()), qCeil(pixels.height())}, room.cloth, room.lamp);
    paintPad(table, geometry, room, devicePixelRatio);
    table.setDevicePixelRatio(devicePixelRatio);
    QPainter painter(&table);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrim(painter, geometry, room);
    painter.end();
    return table;
}

void paintEmblem(QPainter& painter, Art& art, const QRectF& box, const Room& room, qreal opacity) {
    QPixmap emblem = art.picture(emblemName(room.emblem), qRound(box.width() * painter.device()->devicePixelRatioF()));
    QPainter tinting(&emblem);
    tinting.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tinting.fillRect(emblem.rect(), theme::withAlpha(room.cloth.print, opacity));
    tinting.end();
    copyPicture(painter, box.topLeft(), emblem);
}

Backdrop::Backdrop(const Geometry& geometry, const Kind& kind)
    : m_geometry(geometry),
      m_kind(kind),
      m_room(roomOf(kind.room)),
      m_weaving(QtConcurrent::run(printedTable, geometry, m_room, kind.devicePixelRatio,
                                  appearance().highContrast ? 0.8 : 0.42)) {}

const QPixmap& Backdrop::picture(Art& art) {
    if (m_weaving.isValid()) {
        m_picture = QPixmap::fromImage(m_weaving.takeResult());
        QPainter painter(&m_picture);
        for (const int side : {-1, 1}) {
            if (!appearance().highContrast && (side > 0 || !m_kind.hidesLeftEmblem)) {
                paintEmblem(painter, art, m_geometry.emblem(side), m_room, 0.22);
            }
        }
        paintRack(painter, art, m_geometry);
    }
    return m_picture;
}

} // namespace holecard
