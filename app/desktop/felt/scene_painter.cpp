#include "desktop/felt/scene_painter.h"

#include "desktop/felt/chips.h"
#include "desktop/felt/furniture.h"
#include "desktop/felt/lettering.h"
#include "desktop/felt/plaques.h"
#include "desktop/felt/scene_bounds.h"
#include "desktop/felt/side_painting.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

namespace holecard {
namespace {

/// Marks a circle as a player's, and more boldly as the one that is asked.
void paintRing(QPainter& painter, const SeatSprite& seat, qreal radius) {
    painter.setPen(QPen(seat.persona.colour, std::max(1.6, radius / 12)));
    painter.setBrush(theme::withAlpha(seat.persona.colour, seat.highlighted ? 0.3 : 0.1));
    painter.drawEllipse(seat.circle, radius, radius);
    if (seat.highlighted) {
        painter.setPen(QPen(theme::paleGold, radius / 14));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(seat.circle, 1.14 * radius, 1.14 * radius);
    }
}

void paintBracket(QPainter& painter, const SeatSprite& seat, qreal radius) {
    const QPointF root = seat.circle - QPointF(0, radius);
    QPainterPath branches;
    // On each side one line runs outwards from tag to tag, and so under no hand's cards.
    for (const qreal side : {-1, 1}) {
        std::vector<QPointF> feet = seat.bracket;
        std::erase_if(feet, [&](QPointF foot) { return (foot.x() >= root.x()) != (side > 0); });
        std::ranges::sort(feet, {}, [side](QPointF foot) { return side * foot.x(); });
        branches.moveTo(root);
        if (!feet.empty()) {
            branches.quadTo({root.x(), feet.front().y()},
                            {std::lerp(root.x(), feet.front().x(), 0.3), feet.front().y()});
        }
        for (const QPointF foot : feet) {
            branches.lineTo(foot);
        }
    }
    painter.strokePath(branches, QPen(seat.persona.colour, std::max(1.6, radius / 12), Qt::SolidLine, Qt::RoundCap));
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
    m_backdrop.reset();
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

Backdrop& ScenePainter::enterRoomOf(const Scene& scene, qreal ratio) {
    const Backdrop::Kind kind{.room = scene.room, .hidesLeftEmblem = scene.hidesLeftEmblem, .devicePixelRatio = ratio};
    if (m_backdrop && m_backdrop->kind() == kind) {
        return *m_backdrop;
    }
    Backdrop& backdrop = m_backdrop.emplace(m_geometry, kind);
    m_print = backdrop.room().cloth.print;
    const auto pixels = static_cast<qsizetype>(m_geometry.size().width() * m_geometry.size().height() * ratio * ratio);
    m_fixtures.startAfresh(2 * pixels / 3);
    m_stamps.startAfresh(pixels);
    m_ratio = ratio;

    m_art.preparePicture(emblemName(backdrop.room().emblem), qRound(m_geometry.emblem(1).width() * ratio));
    m_art.preparePicture(rackName, qRound(m_geometry.rack().width() * ratio));
    prepareFor(scene, ratio);
    return backdrop;
}

void ScenePainter::rehearse(const Scene& scene) {
    if (m_backdrop && scene.room == m_backdrop->kind().room) {
        rehearseUntil(QDeadlineTimer(1, Qt::PreciseTimer), scene, m_ratio);
    }
}

void ScenePainter::rehearseUntil(QDeadlineTimer end, const Scene& scene, qreal devicePixelRatio) {
    QPixmap nowhere(1, 1);
    nowhere.setDevicePixelRatio(devicePixelRatio);
    QPainter painter(&nowhere);
    m_rehearsal = end;
    paint(painter, scene, {});
    m_rehearsal = {};
}

void ScenePainter::paint(QPainter& painter, const Scene& scene, const QRect& area) {
    m_area = area;
    paintTable(painter, scene);
    paintSeats(painter, scene);
    paintFurniture(painter, scene);
    paintCards(painter, scene);
    paintCheers(painter, scene);
    paintTagsAndChips(painter, scene);
    if (scene.shuffle) {
        paintShuffleWord(painter, *scene.shuffle, m_geometry, m_print);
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
        stamps.picture(m_ratio, stateOf(traits), bounds, painting);
    }
}

bool ScenePainter::isWanted(const QRectF& bounds) const {
    return m_area.intersects(bounds.adjusted(-2, -2, 2, 2).toAlignedRect());
}

void ScenePainter::paintTable(QPainter& painter, const Scene& scene) {
    Backdrop& backdrop = enterRoomOf(scene, painter.device()->devicePixelRatioF());
    // A rehearsal does not wait for the cloth.
    if (!m_area.isEmpty()) {
        copyPicture(painter, {}, backdrop.picture(m_art));
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (const Lettering& words = scene.lettering; !words.headline.isEmpty() && !scene.shuffle) {
        // It curves upwards from its band.
        const QRectF bounds =
            m_geometry.lettering().adjusted(0, -0.05 * m_geometry.unit(), 0, 0.01 * m_geometry.unit());
        stamp(painter, m_fixtures, {"lettering", words.headline, words.dealerRule, words.band}, bounds,
              [&](QPainter& on) { paintLettering(on, words, m_geometry, m_print); });
    }
    for (const auto& entry : scene.cheers) {
        if (const CheerSprite& cheer = entry.second; !appearance().highContrast) {
            painter.setOpacity(cheer.opacity);
            stamp(painter, m_fixtures, {"rays"}, boundsOfRays(cheer), [&](QPainter& on) { paintRays(on, cheer); });
            painter.setOpacity(1);
        }
    }
}

void ScenePainter::paintSeats(QPainter& painter, const Scene& scene) {
    const qreal radius = m_geometry.circleRadius();
    for (const SeatSprite& seat : scene.seats) {
        const QRgb colour = seat.persona.colour.rgb();
        stamp(painter, m_stamps, {"ring", colour, seat.highlighted}, boundsOfCircle(seat.circle, m_geometry),
              [&](QPainter& on) { paintRing(on, seat, radius); });
        if (!seat.bracket.empty() && isWanted(boundsOfBracket(seat, m_geometry))) {
            paintBracket(painter, seat, radius);
        }
        if (!seat.sharesPlate) {
            const double largestChip = seat.chips.empty() ? 0 : seat.chips.front().value.inChips();
            stamp(painter, m_stamps,
                  {"plate", seat.name, seat.bankroll, largestChip, seat.plateLit, colour, seat.persona.portrait},
                  boundsOfPlate(seat), [&](QPainter& on) { paintNamePlate(on, m_art, seat); });
        }
    }
    for (const auto& entry : scene.sideSpots) {
        const SpotSprite& spot = entry.second;
        stamp(painter, m_stamps, {"spot", spot.name, spot.colour.rgb(), spot.result, spot.isSelected, spot.isCovered},
              boundsOf(spot), [&](QPainter& on) { paintSideSpot(on, spot, m_print); });
    }
    for (const int spot : scene.openSpots) {
        paintPlus(painter, m_geometry.circle(spot), 0.26 * radius);
    }
}

void ScenePainter::paintFurniture(QPainter& painter, const Scene& scene) {
    const ShoeView& shoe = scene.shoe;
    const ShoeView forTray = scene.shuffle ? ShoeView() : shoe;
    stamp(painter, m_fixtures, {"sign", scene.sign.table, scene.sign.limits}, m_geometry.sign(),
          [&](QPainter& on) { paintSign(on, m_art, m_geometry, scene.sign); });
    stamp(painter, m_fixtures, {"tray", shoe.size}, boundsOfTray(m_geometry),
          [&](QPainter& on) { paintEmptyTray(on, m_geometry, shoe); });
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

void ScenePainter::paintGlowOf(QPainter& painter, const std::vector<CardSprite>& hand) {
    // A card on its way from the shoe would need a new picture in every frame.
    std::vector<CardSprite> glowing;
    std::ranges::copy_if(hand, std::back_inserter(glowing),
                         [](const CardSprite& card) { return card.glow > 0 && !card.isChangingSize(); });
    if (glowing.empty()) {
        return;
    }
    QRectF bounds;
    QString layout;
    for (const CardSprite& card : glowing) {
        bounds |= boundsOf(card);
        const QPoint offset = (card.centre - glowing.front().centre).toPoint();
        layout += stateOf({offset.x(), offset.y(), qRound(card.angle)});
    }
    painter.setOpacity(glowing.front().glow);
    stamp(painter, m_stamps, {"glow", layout}, bounds, [&](QPainter& on) { paintGlow(on, glowing); });
    painter.setOpacity(1);
}

// Hand by hand, so that the outline of each parts it from the one behind.
void ScenePainter::paintCards(QPainter& painter, const Scene& scene) {
    std::map<SpriteKey, std::vector<CardSprite>> lying;
    std::vector<CardSprite> inTheAir;
    for (const auto& [key, card] : scene.cards) {
        const SpriteKey hand{.seat = key.seat,
                             .hand = card.inFront ? std::numeric_limits<std::size_t>::max() : key.hand};
        (card.lift > 0 ? inTheAir : lying[hand]).push_back(card);
    }
    const CardPainter::Pace pace = CardPainter::paceFor(scene);
    const auto wanted = [this](const CardSprite& card) { return isWanted(boundsOf(card)); };
    const auto paintAll = [&](const std::vector<CardSprite>& cards) {
        for (const CardSprite& card : cards) {
            if (wanted(card)) {
                m_cards.paint(painter, m_art, card, pace);
            }
        }
    };
    for (const auto& [key, hand] : lying) {
        for (const CardSprite& card : hand) {
            if (wanted(card)) {
                m_cards.paintEdge(painter, card);
            }
        }
        paintGlowOf(painter, hand);
        paintAll(hand);
    }
    paintAll(inTheAir);
}

void ScenePainter::paintCheers(QPainter& painter, const Scene& scene) {
    for (const auto& entry : scene.cheers) {
        for (const Spark& spark : sparksOf(entry.second)) {
            painter.setOpacity(spark.opacity);
            stamp(painter, m_fixtures, {"spark"}, spark.box, [&](QPainter& on) { paintSpark(on, spark.box); });
        }
    }
    // Over every spark, so that their words can be read.
    for (const auto& entry : scene.cheers) {
        const CheerSprite& cheer = entry.second;
        painter.setOpacity(cheer.opacity);
        stamp(painter, m_fixtures, {"ribbon", cheer.words}, boundsOfRibbon(cheer),
              [&](QPainter& on) { paintRibbon(on, cheer); });
    }
    painter.setOpacity(1);
}

void ScenePainter::stampTag(QPainter& painter, const TagSprite& tag) {
    const int standing = tag.standing ? static_cast<int>(*tag.standing) : -1;
    stamp(painter, m_stamps,
          {"tag", tag.total, tag.verdict.headline, tag.verdict.reason, tag.brief, tag.detail, tag.aside,
           tag.colour.rgb(), static_cast<int>(tag.shape), standing, tag.toAct, qRound(8 * tag.box.width())},
          boundsOf(tag), [&](QPainter& on) { paintTag(on, tag); });
}

void ScenePainter::paintTagsAndChips(QPainter& painter, const Scene& scene) {
    const auto stampTags = [&](bool ofInsurance) {
        for (const auto& [key, tag] : scene.tags) {
            if ((tag.shape == TagShape::Insurance) == ofInsurance) {
                stampTag(painter, tag);
            }
        }
    };
    stampTags(false);
    for (const auto& entry : scene.chips) {
        const ChipSprite& stack = entry.second;
        painter.setOpacity(stack.opacity);
        stamp(painter, m_stamps, {"chips", stack.amount.inChips(), stack.isFree}, boundsOfPiles(stack),
              [&](QPainter& on) {
                  if (!stack.isFree) {
                      paintChips(on, m_art, stack);
                  } else if (stack.amount.isPositive()) {
                      paintFreeToken(on, stack);
                  }
              });
        painter.setOpacity(1);
    }
    for (const auto& entry : scene.chips) {
        if (const ChipSprite& stack = entry.second; !stack.label.isEmpty()) {
            stamp(painter, m_stamps, {"bet", stack.label}, boundsOfChipLabel(stack),
                  [&](QPainter& on) { paintChipLabel(on, stack); });
        }
    }
    stampTags(true);
    if (scene.callout) {
        stampTag(painter, *scene.callout);
    }
    if (scene.payCard && isWanted(scene.payCard->box)) {
        paintPayCard(painter, *scene.payCard);
    }
}

} // namespace holecard
