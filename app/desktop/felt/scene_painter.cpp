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
#include <ranges>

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

using Traits = std::initializer_list<QVariant>;

QString stateOf(Traits traits) {
    QString state;
    for (const QVariant& trait : traits) {
        state += trait.toString() + u'\n';
    }
    return state;
}

} // namespace

void ScenePainter::resize(QSizeF size) {
    m_geometry = Geometry(size);
    m_backdrop = {};
}

void ScenePainter::prepareFor(const Scene& scene, qreal devicePixelRatio) {
    // From the last, since a frame that cannot wait for them reads from the first.
    for (const auto& [key, card] : std::views::reverse(scene.cards)) {
        const int width = qRound(card.imageWidth * devicePixelRatio);
        m_art.prepareCard(card.face, width);
        // It comes and goes face down.
        m_art.prepareCard(std::nullopt, width);
    }
}

void ScenePainter::rehearse(const Scene& scene) {
    if (!m_backdrop.isNull()) {
        QPixmap nowhere(1, 1);
        nowhere.setDevicePixelRatio(m_backdrop.devicePixelRatio());
        QPainter painter(&nowhere);
        m_rehearsal.setRemainingTime(1, Qt::PreciseTimer);
        paint(painter, scene, {});
        m_rehearsal = {};
    }
}

void ScenePainter::paint(QPainter& painter, const Scene& scene, const QRect& area) {
    m_area = area;
    paintTable(painter, scene);
    paintSeats(painter, scene);
    paintFurniture(painter, scene);
    paintGlows(painter, scene);
    paintCards(painter, scene);
    paintTagsAndChips(painter, scene);
    if (scene.shuffle) {
        paintShuffleMat(painter, *scene.shuffle, m_geometry);
        for (const CardSprite& card : riffle(m_geometry, scene.shoe, *scene.shuffle)) {
            m_cards.paint(painter, m_art, card);
        }
    }
    paintBanner(painter, scene.banner, m_geometry);
}

void ScenePainter::stamp(QPainter& painter, Stamps& stamps, Traits traits, const QRectF& bounds,
                         const Stamps::Painting& painting) {
    if (isWanted(bounds)) {
        stamps.paint(painter, stateOf(traits), bounds, painting);
    } else if (!m_rehearsal.hasExpired()) {
        stamps.picture(m_backdrop.devicePixelRatio(), stateOf(traits), bounds, painting);
    }
}

bool ScenePainter::isWanted(const QRectF& bounds) const {
    return m_area.intersects(bounds.adjusted(-2, -2, 2, 2).toAlignedRect());
}

void ScenePainter::paintTable(QPainter& painter, const Scene& scene) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    if (m_backdrop.isNull() || m_backdrop.devicePixelRatio() != ratio) {
        // The images are read while the cloth is woven.
        m_art.prepareCard(std::nullopt, qRound(cardInShoe(m_geometry).width * ratio));
        prepareFor(scene, ratio);
        m_art.prepareCard(std::nullopt, qRound(cardInTray(m_geometry, scene.shoe).width * ratio));
        m_backdrop = paintBackdrop(m_geometry, ratio);
        const qsizetype pixels = qsizetype{m_backdrop.width()} * m_backdrop.height();
        m_fixtures.startAfresh(pixels / 2);
        m_stamps.startAfresh(pixels);
    }
    copyPicture(painter, {}, m_backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const Lettering& words = scene.lettering; !words.headline.isEmpty() && !scene.shuffle) {
        // It curves upwards from its band.
        const QRectF bounds =
            m_geometry.lettering().adjusted(0, -0.05 * m_geometry.unit(), 0, 0.01 * m_geometry.unit());
        stamp(painter, m_fixtures, {"lettering", words.headline, words.dealerRule, words.band}, bounds,
              [&](QPainter& on) {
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
            stamp(painter, m_fixtures, {"circle"}, boundsOfCircle(centre, m_geometry),
                  [&](QPainter& on) { paintCircle(on, centre, m_geometry.circleRadius()); });
            painter.setOpacity(1);
        }
    };
    const qreal whenEmpty = appearance().highContrast ? 0.6 : 0.3;
    for (int spot = 0; spot < std::ssize(scene.emptySpots); ++spot) {
        circle(m_geometry.circleCentre(m_geometry.spotX(spot)), whenEmpty * scene.emptySpots[spot]);
    }
    for (const SeatSprite& seat : scene.seats) {
        circle(seat.circle, seat.circleOpacity);
        for (const QPointF centre : seat.splitCircles) {
            circle(centre, 1 - seat.circleOpacity);
        }
        stamp(painter, m_stamps, {"plate", seat.name, seat.bankroll, seat.highlighted}, boundsOfPlate(seat),
              [&](QPainter& on) { paintNamePlate(on, seat); });
    }
    for (const int spot : scene.openSpots) {
        paintPlus(painter, m_geometry.circleCentre(m_geometry.spotX(spot)), 0.26 * m_geometry.circleRadius());
    }
}

void ScenePainter::paintFurniture(QPainter& painter, const Scene& scene) {
    const ShoeView& shoe = scene.shoe;
    const ShoeView forTray = scene.shuffle ? ShoeView() : shoe;
    stamp(painter, m_fixtures, {"tray"}, boundsOfTray(m_geometry),
          [&](QPainter& on) { paintEmptyTray(on, m_geometry); });
    stamp(painter, m_fixtures, {"discards", forTray.size, forTray.discards}, boundsOfTray(m_geometry),
          [&](QPainter& on) { paintDiscards(on, m_art, m_geometry, forTray); });
    stamp(painter, m_fixtures, {"shoe"}, boundsOfShoe(m_geometry),
          [&](QPainter& on) { paintEmptyShoe(on, m_geometry); });
    stamp(painter, m_stamps,
          {"shoe's cards", shoe.size, shoe.cardsLeft, shoe.cutCardOut, shoe.cardsBehindCut.value_or(-1)},
          boundsOfShoe(m_geometry), [&](QPainter& on) { paintCardsInShoe(on, m_geometry, shoe); });
    stamp(painter, m_fixtures, {"shoe's mouth"}, boundsOfShoe(m_geometry),
          [&](QPainter& on) { paintMouthOfShoe(on, m_art, m_geometry); });
    paintCutCard(painter, m_geometry, scene.cutCardOut);
}

void ScenePainter::paintGlows(QPainter& painter, const Scene& scene) {
    std::map<SpriteKey, std::vector<CardSprite>> hands;
    for (const auto& [key, card] : scene.cards) {
        if (card.glow > 0 && card.lift == 0) {
            hands[{.seat = key.seat, .hand = key.hand}].push_back(card);
        }
    }
    for (const auto& entry : hands) {
        QRectF bounds;
        QString layout;
        for (const CardSprite& card : entry.second) {
            bounds |= boundsOf(card);
            const QPoint offset = (card.centre - entry.second.front().centre).toPoint();
            layout += stateOf({offset.x(), offset.y(), qRound(card.angle), card.isChangingSize()});
        }
        painter.setOpacity(entry.second.front().glow);
        stamp(painter, m_stamps, {"glow", layout}, bounds, [&](QPainter& on) { paintGlow(on, entry.second); });
        painter.setOpacity(1);
    }
}

void ScenePainter::paintCards(QPainter& painter, const Scene& scene) {
    const CardPainter::Pace pace = CardPainter::paceFor(scene);
    for (const bool inTheAir : {false, true}) {
        for (const auto& [key, card] : scene.cards) {
            if ((card.lift > 0) == inTheAir && isWanted(boundsOf(card))) {
                m_cards.paint(painter, m_art, card, pace);
            }
        }
    }
}

void ScenePainter::paintTagsAndChips(QPainter& painter, const Scene& scene) {
    for (const auto& entry : scene.tags) {
        const TagSprite& tag = entry.second;
        const int standing = tag.standing ? static_cast<int>(*tag.standing) : -1;
        stamp(painter, m_stamps,
              {"tag", tag.total, tag.verdict.headline, tag.verdict.reason, static_cast<int>(tag.shape), standing,
               tag.toAct},
              boundsOf(tag), [&](QPainter& on) { paintTag(on, tag, m_geometry.unit()); });
    }
    for (const auto& entry : scene.chips) {
        const ChipSprite& stack = entry.second;
        painter.setOpacity(stack.opacity);
        stamp(painter, m_stamps, {"chips", stack.amount.inChips()}, boundsOfPiles(stack),
              [&](QPainter& on) { paintChips(on, m_art, stack); });
        painter.setOpacity(1);
    }
    for (const auto& entry : scene.chips) {
        if (const ChipSprite& stack = entry.second; !stack.label.isEmpty()) {
            stamp(painter, m_stamps, {"bet", stack.label}, boundsOfChipLabel(stack, m_geometry),
                  [&](QPainter& on) { paintChipLabel(on, stack, m_geometry); });
        }
    }
}

} // namespace holecard
