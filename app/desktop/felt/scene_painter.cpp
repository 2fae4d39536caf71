#include "desktop/felt/scene_painter.h"

#include "desktop/felt/backdrop.h"
#include "desktop/felt/chips.h"
#include "desktop/felt/furniture.h"
#include "desktop/felt/lettering.h"
#include "desktop/felt/plaques.h"
#include "desktop/felt/scene_bounds.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

void paintCircle(QPainter& painter, QPointF centre, qreal radius) {
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.85), std::max(1.2, radius / 20)));
    painter.setBrush(theme::shadow(0.16));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.4), std::max(0.8, radius / 50)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 0.87 * radius, 0.87 * radius);
}

void paintPlus(QPainter& painter, QPointF centre, qreal arm) {
    QPainterPath plus(centre - QPointF(arm, 0));
    plus.lineTo(centre + QPointF(arm, 0));
    plus.moveTo(centre - QPointF(0, arm));
    plus.lineTo(centre + QPointF(0, arm));
    painter.strokePath(plus, QPen(theme::withAlpha(theme::gold, appearance().highContrast ? 1 : 0.6), arm / 4,
                                  Qt::SolidLine, Qt::RoundCap));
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
    if (card.shade > 0 && !appearance().highContrast) {
        paintHalo(painter, outline, 0, 1, theme::withAlpha(appearance().cloth().shade, 0.13 * card.shade));
    }
    painter.restore();
}

QString slotFor(const char* kind, const SpriteKey& key) {
    return QString("%1 %2 %3 %4").arg(kind).arg(key.seat ? *key.seat + 1 : 0).arg(key.hand).arg(key.index);
}

QString stateOf(const QStringList& words, std::initializer_list<int> numbers = {}) {
    QString state = words.join(u'\n');
    for (const int number : numbers) {
        state += u'\n' + QString::number(number);
    }
    return state;
}

} // namespace

void ScenePainter::resize(QSizeF size) {
    m_geometry = Geometry(size);
    m_backdrop = {};
    m_stamps.clear();
}

void ScenePainter::prepareFor(const Scene& scene, qreal devicePixelRatio) {
    for (const auto& [key, card] : scene.cards) {
        m_art.prepareCard(card.face, qRound(card.imageWidth * devicePixelRatio));
    }
}

void ScenePainter::paint(QPainter& painter, const Scene& scene, const QRegion& area) {
    m_area = area;
    paintTable(painter, scene);
    paintSeats(painter, scene);
    paintFurniture(painter, scene);
    paintCards(painter, scene);
    paintTagsAndChips(painter, scene);
    if (scene.shuffle) {
        paintShuffleMat(painter, *scene.shuffle, m_geometry);
        for (const CardSprite& card : riffle(m_geometry, scene.shoe, *scene.shuffle)) {
            paintCard(painter, m_art, card);
        }
    }
    paintBanner(painter, scene.banner, m_geometry);
}

void ScenePainter::stamp(QPainter& painter, const QString& slot, const QString& state, const QRectF& bounds,
                         const Stamps::Painting& painting) {
    if (isWanted(bounds)) {
        m_stamps.paint(painter, slot, state, bounds, painting);
    }
}

bool ScenePainter::isWanted(const QRectF& bounds) const {
    return m_area.intersects(bounds.adjusted(-2, -2, 2, 2).toAlignedRect());
}

void ScenePainter::paintTable(QPainter& painter, const Scene& scene) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    if (m_backdrop.isNull() || m_backdrop.devicePixelRatio() != ratio) {
        m_backdrop = paintBackdrop(m_geometry, ratio);
    }
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const Lettering& words = scene.lettering; !words.headline.isEmpty() && !scene.shuffle) {
        // It curves upwards from its band.
        const QRectF bounds =
            m_geometry.lettering().adjusted(0, -0.05 * m_geometry.unit(), 0, 0.01 * m_geometry.unit());
        stamp(painter, "lettering", stateOf({words.headline, words.dealerRule, words.band}), bounds, [&](QPainter& on) {
            const QPainterPath path = letteringPath(words, m_geometry);
            on.fillPath(path.translated(0, 0.0016 * m_geometry.unit()), theme::shadow(0.3));
            on.fillPath(path, appearance().cloth().print);
        });
    }
}

void ScenePainter::paintSeats(QPainter& painter, const Scene& scene) {
    const auto circle = [&](QPointF centre, qreal strength) {
        if (strength > 0) {
            painter.setOpacity(strength);
            stamp(painter, "circle", {}, boundsOfCircle(centre, m_geometry),
                  [&](QPainter& on) { paintCircle(on, centre, m_geometry.circleRadius()); });
            painter.setOpacity(1);
        }
    };
    const qreal whenEmpty = appearance().highContrast ? 0.6 : 0.3;
    for (int spot = 0; spot < std::ssize(scene.emptySpots); ++spot) {
        circle(m_geometry.circleCentre(m_geometry.spotX(spot)), whenEmpty * scene.emptySpots[spot]);
    }
    for (std::size_t index = 0; index < scene.seats.size(); ++index) {
        const SeatSprite& seat = scene.seats[index];
        circle(seat.circle, seat.circleOpacity);
        for (const QPointF centre : seat.splitCircles) {
            circle(centre, 1 - seat.circleOpacity);
        }
        stamp(painter, slotFor("plate", {.seat = index}),
              stateOf({seat.name, seat.bankroll}, {seat.highlighted ? 1 : 0}), boundsOfPlate(seat),
              [&](QPainter& on) { paintNamePlate(on, seat); });
    }
    for (const int spot : scene.openSpots) {
        paintPlus(painter, m_geometry.circleCentre(m_geometry.spotX(spot)), 0.26 * m_geometry.circleRadius());
    }
}

void ScenePainter::paintFurniture(QPainter& painter, const Scene& scene) {
    const ShoeView& shoe = scene.shoe;
    const ShoeView forTray = scene.shuffle ? ShoeView() : shoe;
    stamp(painter, "tray", stateOf({}, {forTray.size, forTray.discards}), boundsOfTray(m_geometry),
          [&](QPainter& on) { paintTray(on, m_art, m_geometry, forTray); });
    stamp(painter, "shoe", {}, boundsOfShoe(m_geometry), [&](QPainter& on) { paintEmptyShoe(on, m_geometry); });
    stamp(painter, "shoe's cards",
          stateOf({}, {shoe.size, shoe.cardsLeft, shoe.cutCardOut ? -1 : shoe.cardsBehindCut.value_or(-1)}),
          boundsOfShoe(m_geometry), [&](QPainter& on) { paintCardsInShoe(on, m_geometry, shoe); });
    stamp(painter, "shoe's mouth", {}, boundsOfShoe(m_geometry),
          [&](QPainter& on) { paintMouthOfShoe(on, m_art, m_geometry); });
    paintCutCard(painter, m_geometry, scene.cutCardOut);
}

void ScenePainter::paintCards(QPainter& painter, const Scene& scene) {
    paintGlow(painter, scene.cards);
    for (const bool inTheAir : {false, true}) {
        for (const auto& [key, card] : scene.cards) {
            if ((card.lift > 0) == inTheAir && isWanted(boundsOf(card))) {
                paintCard(painter, m_art, card);
            }
        }
    }
}

void ScenePainter::paintTagsAndChips(QPainter& painter, const Scene& scene) {
    for (const auto& entry : scene.tags) {
        const TagSprite& tag = entry.second;
        const QString state = stateOf(
            {tag.total, tag.verdict.headline, tag.verdict.reason},
            {static_cast<int>(tag.shape), tag.standing ? static_cast<int>(*tag.standing) : -1, tag.toAct ? 1 : 0});
        stamp(painter, slotFor("tag", entry.first), state, boundsOf(tag),
              [&](QPainter& on) { paintTag(on, tag, m_geometry.unit()); });
    }
    for (const auto& [key, stack] : scene.chips) {
        if (isWanted(boundsOf(stack, m_geometry))) {
            paintChips(painter, m_art, stack);
        }
    }
    for (const auto& entry : scene.chips) {
        if (const ChipSprite& stack = entry.second; !stack.label.isEmpty()) {
            stamp(painter, slotFor("bet", entry.first), stack.label, boundsOfChipLabel(stack, m_geometry),
                  [&](QPainter& on) { paintChipLabel(on, stack, m_geometry); });
        }
    }
}

} // namespace holecard
