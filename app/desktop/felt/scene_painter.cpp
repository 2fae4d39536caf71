#include "desktop/felt/scene_painter.h"

#include "desktop/felt/chips.h"
#include "desktop/felt/furniture.h"
#include "desktop/felt/plaques.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

void paintCircle(QPainter& painter, QPointF centre, qreal radius, qreal strength) {
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.85 * strength), std::max(1.2, radius / 20)));
    painter.setBrush(theme::shadow(0.16 * strength));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.4 * strength), std::max(0.8, radius / 50)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 0.87 * radius, 0.87 * radius);
}

void paintPlus(QPainter& painter, QPointF centre, qreal arm) {
    QPainterPath plus(centre - QPointF(arm, 0));
    plus.lineTo(centre + QPointF(arm, 0));
    plus.moveTo(centre - QPointF(0, arm));
    plus.lineTo(centre + QPointF(0, arm));
    painter.strokePath(plus, QPen(theme::withAlpha(theme::gold, 0.45), arm / 4, Qt::SolidLine, Qt::RoundCap));
}

/// Moves the painter to the card's centre, and returns the card's outline there.
QRectF enterCard(QPainter& painter, const CardSprite& card) {
    // Whole device pixels, or a card at rest would be blurred.
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal pixels = std::round(card.width * ratio);
    const QSizeF size = QSizeF(pixels, std::round(pixels * cardAspect)) / ratio;
    const QSizeF lying = std::abs(card.angle) == 90 ? size.transposed() : size;
    const QPointF corner = painter.deviceTransform().map(rectAround(card.centre, lying).topLeft());
    const QPointF nudge = (QPointF(corner.toPoint()) - corner) / ratio;

    painter.setOpacity(card.opacity);
    painter.translate(card.centre + nudge);
    painter.rotate(card.angle);
    const qreal nearer = 1 + (0.07 * card.lift);
    painter.scale(std::max(0.02, card.squeeze) * nearer, nearer);
    return rectAround({}, size);
}

/// Rings of one faint colour, which add up to a soft edge.
void paintHalo(QPainter& painter, const QRectF& outline, qreal reach, int rings, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int ring = 1; ring <= rings; ++ring) {
        const qreal spread = reach * ring / rings;
        const qreal radius = (cardCornerRadius * outline.width()) + spread;
        painter.drawRoundedRect(outline.adjusted(-spread, -spread, spread, spread), radius, radius);
    }
}

/// One outline around all the cards of each marked hand, so that it does not thicken where they overlap.
void paintGlow(QPainter& painter, const std::map<SpriteKey, CardSprite>& cards) {
    constexpr int rings = 7;
    std::map<SpriteKey, std::vector<CardSprite>> hands;
    for (const auto& [key, card] : cards) {
        if (card.glow > 0 && card.lift == 0) {
            hands[{.seat = key.seat, .hand = key.hand}].push_back(card);
        }
    }
    for (const auto& [key, hand] : hands) {
        for (int ring = rings; ring > 0; --ring) {
            QPainterPath outline;
            outline.setFillRule(Qt::WindingFill);
            for (const CardSprite& card : hand) {
                const qreal spread = card.width * (0.016 + (0.011 * ring));
                const qreal radius = (cardCornerRadius * card.width) + spread;
                outline.addRoundedRect(outlineOf(card).adjusted(-spread, -spread, spread, spread), radius, radius);
            }
            const qreal strength = hand.front().glow;
            painter.fillPath(outline, ring == 1 ? theme::withAlpha(theme::gold, strength)
                                                : theme::withAlpha(theme::paleGold, 0.085 * strength));
        }
    }
}

void paintCard(QPainter& painter, Art& art, const CardSprite& card) {
    painter.save();
    const QRectF outline = enterCard(painter, card);
    const qreal drop = card.width * ((0.012 * (1 - card.glow)) + (0.07 * card.lift));
    paintHalo(painter, outline.translated(0, drop), card.width * (0.026 + (0.04 * card.lift)), 3, theme::shadow(0.085));

    const QPixmap image = art.card(card.face, qRound(card.imageWidth * painter.device()->devicePixelRatioF()));
    painter.drawPixmap(outline, image, image.rect());
    if (card.shade > 0) {
        paintHalo(painter, outline, 0, 1, theme::withAlpha(theme::feltShade, 0.13 * card.shade));
    }
    painter.restore();
}

} // namespace

void paintScene(QPainter& painter, Art& art, const Scene& scene, const Geometry& geometry) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int spot = 0; spot < std::ssize(scene.emptySpots); ++spot) {
        paintCircle(painter, geometry.circleCentre(geometry.spotX(spot)), geometry.circleRadius(),
                    0.3 * scene.emptySpots[spot]);
    }
    for (const SeatSprite& seat : scene.seats) {
        paintCircle(painter, seat.circle, geometry.circleRadius(), seat.circleOpacity);
        for (const QPointF centre : seat.splitCircles) {
            paintCircle(painter, centre, geometry.circleRadius(), 1 - seat.circleOpacity);
        }
        paintNamePlate(painter, seat);
    }
    for (const int spot : scene.openSpots) {
        paintPlus(painter, geometry.circleCentre(geometry.spotX(spot)), 0.26 * geometry.circleRadius());
    }
    paintTray(painter, art, geometry, scene.shuffle ? ShoeView() : scene.shoe);
    paintShoe(painter, art, geometry, scene.shoe);
    paintCutCard(painter, geometry, scene.cutCardOut);

    paintGlow(painter, scene.cards);
    for (const bool inTheAir : {false, true}) {
        for (const auto& [key, card] : scene.cards) {
            if ((card.lift > 0) == inTheAir) {
                paintCard(painter, art, card);
            }
        }
    }
    for (const auto& [key, tag] : scene.tags) {
        paintTag(painter, tag, geometry.unit());
    }
    for (const auto& [key, stack] : scene.chips) {
        paintChips(painter, art, stack);
    }
    for (const auto& [key, stack] : scene.chips) {
        paintChipLabel(painter, stack, geometry);
    }

    if (scene.shuffle) {
        paintShuffleMat(painter, *scene.shuffle, geometry);
        for (const CardSprite& card : riffle(geometry, scene.shoe, *scene.shuffle)) {
            paintCard(painter, art, card);
        }
    }
    paintBanner(painter, scene.banner, geometry);
}

} // namespace holecard
