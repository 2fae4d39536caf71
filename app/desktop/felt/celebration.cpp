#include "desktop/felt/celebration.h"

#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

struct Celebration {
    Q_DECLARE_TR_FUNCTIONS(Celebration)
};

// In card widths.
constexpr qreal rayReach = 1.75;
constexpr qreal sparkReach = 1.95;

QPointF towards(qreal turns) {
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

} // namespace

QRectF boundsOfRays(const CheerSprite& cheer) {
    return rectAround(cheer.centre, QSizeF(2, 1.5) * rayReach * cheer.cardWidth);
}

// Below the indices.
QRectF boundsOfRibbon(const CheerSprite& cheer) {
    return rectAround(cheer.centre + QPointF(0, 0.36 * cheer.cardWidth),
                      QSizeF(cheer.words.isEmpty() ? 1.9 : 2.6, 0.5) * cheer.cardWidth);
}

QRectF boundsOf(const CheerSprite& cheer) {
    return cheer.burst ? rectAround(cheer.centre, QSizeF(2.2, 1.9) * sparkReach * cheer.cardWidth)
                       : boundsOfRays(cheer);
}

std::vector<Spark> sparksOf(const CheerSprite& cheer) {
    constexpr int count = 26;
    std::vector<Spark> sparks;
    for (int index = 0; index < count && cheer.burst; ++index) {
        // Multiples of the golden ratio scatter evenly, and the same in every frame.
        const qreal scatter = std::fmod(index * std::numbers::phi, 1);
        const qreal age = std::clamp((*cheer.burst - (0.05 * (index % 4))) / 0.85, 0.0, 1.0);
        const qreal flown = std::lerp(0.3, 0.6 + (0.4 * scatter), 1 - std::pow(1 - age, 3)) * sparkReach;
        const QPointF way = towards(static_cast<qreal>(index) / count);
        const QPointF offset(way.x() * flown, (0.75 * way.y() * flown) + (0.2 * age * age));
        const qreal size = (0.16 + (0.08 * (index % 3))) * cheer.cardWidth;
        sparks.push_back({.box = rectAround(cheer.centre + (offset * cheer.cardWidth), {size, size}),
                          .opacity = std::min({1.0, 10 * age, 2.5 * (1 - age)})});
    }
    return sparks;
}

void paintRays(QPainter& painter, const CheerSprite& cheer) {
    // Soft light loses nothing by being painted small, and a gradient of its full size would take a frame's time.
    static const QImage light = [] {
        constexpr int radius = 96;
        constexpr int rays = 20;
        QImage image(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainterPath star;
        for (int ray = 0; ray < rays; ++ray) {
            star.addPolygon(
                QPolygonF({{}, radius * towards((ray - 0.22) / rays), radius * towards((ray + 0.22) / rays)}));
        }
        QRadialGradient glow(0, 0, radius);
        glow.setStops({{0.3, theme::withAlpha(theme::paleGold, 0.6)}, {1, theme::withAlpha(theme::gold, 0)}});
        QPainter on(&image);
        on.setRenderHint(QPainter::Antialiasing);
        on.translate(radius, radius);
        on.fillPath(star, glow);
        on.setOpacity(0.55);
        on.fillRect(-radius, -radius, 2 * radius, 2 * radius, glow);
        return image;
    }();
    painter.drawImage(boundsOfRays(cheer), light);
}

void paintRibbon(QPainter& painter, const CheerSprite& cheer) {
    const QRectF bounds = boundsOfRibbon(cheer);
    const qreal height = 0.7 * bounds.height();
    const QRectF band(bounds.left() + (0.5 * height), bounds.top() + 1, bounds.width() - height, height);
    const QPen outline(theme::ink, std::max(1.0, height / 36));
    painter.setPen(outline);
    painter.setBrush(theme::deepGold);
    for (const qreal side : {-1.0, 1.0}) {
        const auto at = [&](qreal out, qreal down) {
            return QPointF(band.center().x() + (side * ((band.width() / 2) + (out * height))),
                           band.top() + (down * height));
        };
        painter.drawPolygon(QPolygonF({at(-0.4, 0.3), at(0.46, 0.3), at(0.2, 0.78), at(0.46, 1.26), at(-0.4, 1.26)}));
    }
    QLinearGradient foil(band.topLeft(), band.bottomLeft());
    foil.setStops({{0, theme::paleGold.lighter(106)}, {0.55, theme::gold}, {1, theme::deepGold.lighter(112)}});
    painter.setBrush(foil);
    painter.drawRect(band);
    theme::drawFitted(painter, band.adjusted(0.15 * height, 0, -0.15 * height, 0),
                      cheer.words.isEmpty() ? Celebration::tr("Blackjack!") : cheer.words,
                      theme::displayFont(0.7 * height));
}

void paintSpark(QPainter& painter, const QRectF& box) {
    const QPointF centre = box.center();
    QPainterPath star(centre + (towards(0) * box.width() / 2));
    for (int point = 1; point <= 4; ++point) {
        star.quadTo(centre + (towards((point - 0.5) / 4) * box.width() / 20),
                    centre + (towards(point / 4.0) * box.width() / 2));
    }
    QRadialGradient shine(centre, box.width() / 2);
    shine.setStops({{0, Qt::white}, {0.35, theme::paleGold}, {1, theme::deepGold}});
    painter.fillPath(star, shine);
}

} // namespace holecard
