#include "desktop/felt/furniture.h"

#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QEasingCurve>
#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

struct Furniture {
    Q_DECLARE_TR_FUNCTIONS(Furniture)
};

constexpr qreal shoeAngle = -9;
/// As a share of its width.
constexpr qreal trayWall = 0.06;
constexpr QColor paper(0xf1, 0xeb, 0xda);
constexpr QColor paperEdge(0xa8, 0x9f, 0x8a);
constexpr QColor cutCardColour(0xf5, 0xc1, 0x2e);

QLinearGradient downwards(const QRectF& box, const QGradientStops& stops) {
    QLinearGradient gradient(box.topLeft(), box.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

void paintSoftShadow(QPainter& painter, const QRectF& box, qreal radius, qreal depth) {
    constexpr int layers = 7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.07));
    for (int layer = 0; layer < layers; ++layer) {
        const qreal spread = depth * layer / layers;
        painter.drawRoundedRect(box.adjusted(-spread, -spread, spread, spread).translated(0, depth * 0.7),
                                radius + spread, radius + spread);
    }
}

void paintBack(QPainter& painter, Art& art, const QRectF& box) {
    const QPixmap back = art.card(std::nullopt, qRound(box.width() * painter.device()->devicePixelRatioF()));
    painter.drawPixmap(box, back, back.rect());
}

/// The cards stand on edge, so from above they are a row of lines, with a weight behind that pushes them forward.
void paintCardEdges(QPainter& painter, const QRectF& well, const ShoeView& shoe) {
    const qreal weight = 0.14 * well.width();
    // One deck takes less of the shoe than eight, but enough that it can be seen to go down.
    const qreal whenFull = shoe.size == 0 ? 1 : std::min(1.0, 0.45 + (0.55 * shoe.size / (6 * cardsInDeck)));
    const qreal fullLength = (well.width() - weight) * whenFull;
    const auto lengthOf = [&](int cards) { return shoe.size == 0 ? fullLength : fullLength * cards / shoe.size; };

    const QRectF cards(well.left(), well.top(), lengthOf(shoe.cardsLeft), well.height());
    painter.fillRect(cards, downwards(cards, {{0, paperEdge}, {0.18, paper}, {0.7, paper}, {1, paperEdge}}));
    const qreal spacing = std::max(1.6, well.height() / 48);
    QLinearGradient lines(cards.right(), 0, cards.right() - (3 * spacing), 0);
    lines.setSpread(QGradient::RepeatSpread);
    qreal place = 0;
    for (const qreal ink : {0.0, 0.2, 0.0, 0.09, 0.0, 0.14, 0.0}) {
        lines.setColorAt(place++ / 6, theme::withAlpha(theme::ink, ink));
    }
    painter.fillRect(cards, lines);

    const QRectF block(cards.right(), well.top(), weight, well.height());
    QLinearGradient brass(block.topLeft(), block.topRight());
    brass.setStops({{0, theme::deepGold.darker(170)}, {0.35, theme::gold}, {1, theme::deepGold.darker(260)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(brass);
    painter.drawRoundedRect(block.adjusted(0, 0.06 * well.height(), 0, -0.06 * well.height()), weight / 5, weight / 5);

    if (shoe.cardsBehindCut && !shoe.cutCardOut && shoe.cardsLeft > *shoe.cardsBehindCut) {
        const qreal x = cards.right() - lengthOf(*shoe.cardsBehindCut);
        const qreal proud = 0.05 * well.height();
        painter.setPen(QPen(cutCardColour.darker(200), spacing * 2.3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(x, well.top() - proud), QPointF(x, well.bottom() + proud));
        painter.setPen(QPen(cutCardColour, spacing * 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(x, well.top() - proud), QPointF(x, well.bottom() + proud));
    }
}

QLinearGradient lacquer(const QRectF& body) {
    return downwards(body,
                     {{0, QColor(0x74, 0x3f, 0x22)}, {0.12, QColor(0x4d, 0x26, 0x14)}, {1, QColor(0x27, 0x12, 0x0a)}});
}

/// The shoe's measurements, from its own centre and along its own sides.
struct ShoeShape {
    explicit ShoeShape(const Geometry& geometry)
        : body(rectAround({}, geometry.shoe().size())),
          wall(0.1 * body.height()),
          trim(std::max(1.0, wall / 9)),
          cardWidth(cardInShoe(geometry).width),
          well(body.adjusted(cardWidth, wall, -wall, -wall)) {}

    QRectF body;
    qreal wall;
    qreal trim;
    qreal cardWidth;
    QRectF well;
};

/// Saves the painter, and moves it to the shoe.
ShoeShape enterShoe(QPainter& painter, const Geometry& geometry) {
    painter.save();
    painter.translate(geometry.shoe().center());
    painter.rotate(shoeAngle);
    return ShoeShape(geometry);
}

QRectF topOfDiscards(const Geometry& geometry, const ShoeView& shoe) {
    const QRectF tray = geometry.tray();
    const qreal width = 0.8 * tray.width();
    const qreal height = shoe.size == 0 ? 0 : 0.052 * geometry.unit() * shoe.discards / shoe.size;
    return rectAround(tray.center() - QPointF(0, height), {width, width * cardAspect});
}

} // namespace

CardSprite cardInShoe(const Geometry& geometry) {
    const QRectF shoe = geometry.shoe();
    const qreal width = 0.78 * shoe.height() / cardAspect;
    const QPointF mouth = QTransform().rotate(shoeAngle).map(QPointF((width - shoe.width()) / 2, 0));
    return {.centre = shoe.center() + mouth, .width = width, .imageWidth = width, .angle = shoeAngle};
}

CardSprite cardInTray(const Geometry& geometry, const ShoeView& shoe) {
    const QRectF top = topOfDiscards(geometry, shoe);
    return {.centre = top.center(), .width = top.width(), .imageWidth = top.width()};
}

void paintEmptyShoe(QPainter& painter, const Geometry& geometry) {
    const auto [body, wall, trim, cardWidth, well] = enterShoe(painter, geometry);
    paintSoftShadow(painter, body, wall, wall);
    painter.setPen(QPen(theme::shadow(0.6), trim));
    painter.setBrush(lacquer(body));
    painter.drawRoundedRect(body, wall, wall);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.55), trim));
    painter.setBrush(theme::night);
    painter.drawRect(well);
    painter.restore();
}

void paintCardsInShoe(QPainter& painter, const Geometry& geometry, const ShoeView& shoe) {
    const ShoeShape shape = enterShoe(painter, geometry);
    paintCardEdges(painter, shape.well.adjusted(0, shape.trim, -shape.trim, -shape.trim), shoe);
    painter.restore();
}

void paintMouthOfShoe(QPainter& painter, Art& art, const Geometry& geometry) {
    const auto [body, wall, trim, cardWidth, well] = enterShoe(painter, geometry);
    // The next card shows through the face plate, which is cut away for the dealer's finger.
    paintBack(painter, art,
              rectAround({body.left() + (cardWidth / 2) - (wall / 3), 0}, {cardWidth, cardWidth * cardAspect}));
    QPainterPath plate;
    plate.addRoundedRect(QRectF(body.left() + (0.42 * cardWidth), body.top(), 0.66 * cardWidth, body.height()),
                         wall / 3, wall / 3);
    QPainterPath notch;
    notch.addEllipse(QPointF(body.left() + (0.36 * cardWidth), 0), 0.46 * cardWidth, 0.29 * body.height());
    plate -= notch;
    painter.fillPath(plate.translated(-2 * trim, trim), theme::shadow(0.3));
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.8), trim));
    painter.setBrush(lacquer(body));
    painter.drawPath(plate);
    painter.restore();
}

void paintEmptyTray(QPainter& painter, const Geometry& geometry) {
    const QRectF tray = geometry.tray();
    const qreal wall = trayWall * tray.width();
    const qreal trim = std::max(1.0, wall / 5);
    paintSoftShadow(painter, tray, 1.6 * wall, 1.6 * wall);
    painter.setPen(QPen(theme::shadow(0.6), trim));
    painter.setBrush(lacquer(tray));
    painter.drawRoundedRect(tray, 1.6 * wall, 1.6 * wall);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.55), trim));
    const Cloth cloth = appearance().cloth();
    painter.setBrush(downwards(tray, {{0, cloth.shade.darker(150)}, {0.3, cloth.shade}, {1, cloth.middle}}));
    painter.drawRoundedRect(tray.adjusted(wall, wall, -wall, -wall), wall, wall);
}

void paintDiscards(QPainter& painter, Art& art, const Geometry& geometry, const ShoeView& shoe) {
    const QRectF tray = geometry.tray();
    const QRectF top = topOfDiscards(geometry, shoe);
    if (shoe.discards == 0) {
        const qreal margin = trayWall * tray.width() / 2;
        painter.setPen(theme::withAlpha(appearance().cloth().print, 0.8));
        theme::drawFitted(painter, top.adjusted(margin, 0, -margin, 0), Furniture::tr("Discards"),
                          theme::displayFont(0.022 * geometry.unit()));
        return;
    }
    const qreal radius = cardCornerRadius * top.width();
    const qreal spacing = std::max(1.5, top.width() / 55);
    painter.setPen(QPen(paperEdge, spacing / 3));
    painter.setBrush(paper);
    for (int layer = qRound((tray.center().y() - top.center().y()) / spacing); layer > 0; --layer) {
        // No more than its foot shows.
        const QRectF foot = top.adjusted(0, top.height() - (3 * radius), 0, 0);
        painter.drawRoundedRect(foot.translated(0.3 * spacing * std::sin(layer * 1.7), layer * spacing), radius,
                                radius);
    }
    paintBack(painter, art, top);
}

void paintCutCard(QPainter& painter, const Geometry& geometry, qreal wayOut) {
    if (wayOut <= 0) {
        return;
    }
    const CardSprite start = cardInShoe(geometry);
    const QRectF card = rectAround({}, QSizeF(cardAspect, 1) * start.width * 0.92);
    const qreal radius = 0.08 * card.height();
    painter.save();
    painter.setOpacity(std::min(1.0, 5 * wayOut));
    painter.translate(start.centre + ((geometry.cutCardRest() - start.centre) * wayOut));
    painter.rotate(std::lerp(start.angle + 90, -6.0, wayOut));
    paintSoftShadow(painter, card, radius, radius / 2);
    painter.setBrush(downwards(card, {{0, cutCardColour.lighter(112)}, {1, cutCardColour.darker(112)}}));
    painter.drawRoundedRect(card, radius, radius);
    painter.setPen(theme::ink);
    theme::drawFitted(painter, card.adjusted(radius, 0, -radius, 0), Furniture::tr("Cut card"),
                      theme::displayFont(0.28 * card.height()));
    painter.restore();
}

std::vector<CardSprite> riffle(const Geometry& geometry, const ShoeView& before, qreal progress) {
    constexpr int count = 18;
    const auto partOf = [&](qreal start, qreal length) {
        return QEasingCurve(QEasingCurve::InOutQuad)
            .valueForProgress(std::clamp((progress - start) / length, 0.0, 1.0));
    };
    const CardSprite shoe = cardInShoe(geometry);
    std::vector<CardSprite> cards;
    for (int index = 0; index < count; ++index) {
        const qreal place = static_cast<qreal>(index) / count;
        const qreal side = index % 2 == 0 ? -1 : 1;
        const qreal gathered = partOf(0.08 * place, 0.16);
        const qreal dropped = partOf(0.26 + (0.38 * place), 0.1);
        const qreal loaded = partOf(0.78 + (0.06 * place), 0.15);

        const QPointF pile =
            geometry.lettering().center() + (QPointF(side * (1 - dropped) * 0.95, -0.06 - (0.14 * place)) * shoe.width);
        CardSprite card = shoe;
        const QPointF source = before.discards > 0 && side < 0 ? geometry.tray().center() : shoe.centre;
        card.centre = source + ((pile - source) * gathered);
        card.centre += (shoe.centre - card.centre) * loaded;
        card.angle = std::lerp(gathered * (90 - (side * 14 * (1 - dropped))), shoe.angle, loaded);
        card.opacity = std::min({1.0, 6 * gathered, 6 * (1 - loaded)});
        cards.push_back(card);
    }
    return cards;
}

} // namespace holecard
