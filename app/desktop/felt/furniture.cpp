#include "desktop/felt/furniture.h"

#include "desktop/look/stamps.h"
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
constexpr qreal trayWall = 0.085;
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

/// How many cards lie between two marks of a scale.
int cardsToAMark(const ShoeView& shoe) {
    return shoe.size > 2 * cardsInDeck ? cardsInDeck : cardsInDeck / 4;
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

    painter.setPen(QPen(theme::gold, 0.7 * spacing));
    for (int mark = cardsToAMark(shoe); mark <= shoe.size; mark += cardsToAMark(shoe)) {
        const qreal x = well.left() + lengthOf(mark);
        painter.drawLine(QLineF(x, 1.08 * well.bottom(), x, 1.24 * well.bottom()));
    }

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

/// Where the top card lies once so many have been discarded. A whole shoe fills the tray.
QRectF topOfDiscards(const Geometry& geometry, int discards, int shoeSize) {
    const QRectF tray = geometry.tray();
    const qreal wall = 1.4 * trayWall * tray.width();
    const QSizeF card = QSizeF(1, cardAspect) * (tray.width() - (2 * wall));
    const qreal rise = shoeSize == 0 ? 0 : (tray.height() - card.height() - (1.4 * wall)) * discards / shoeSize;
    return {{tray.left() + wall, tray.bottom() - wall - card.height() - rise}, card};
}

void copyFurniture(QPainter& painter, Art& art, const QString& name, const QRectF& box) {
    copyPicture(painter, box.topLeft(), art.picture(name, qRound(box.width() * painter.device()->devicePixelRatioF())));
}

} // namespace

CardSprite cardInShoe(const Geometry& geometry) {
    const QRectF shoe = geometry.shoe();
    const qreal width = 0.78 * shoe.height() / cardAspect;
    const QPointF mouth = QTransform().rotate(shoeAngle).map(QPointF((width - shoe.width()) / 2, 0));
    return {.centre = shoe.center() + mouth, .width = width, .imageWidth = width, .angle = shoeAngle};
}

CardSprite cardInTray(const Geometry& geometry, const ShoeView& shoe) {
    const QRectF top = topOfDiscards(geometry, shoe.discards, shoe.size);
    return {.centre = top.center(), .width = top.width(), .imageWidth = top.width()};
}

void paintRack(QPainter& painter, Art& art, const Geometry& geometry) {
    copyFurniture(painter, art, rackName, geometry.rack());
}

void paintSign(QPainter& painter, Art& art, const Geometry& geometry, const Sign& sign) {
    const QRectF box = geometry.sign();
    copyFurniture(painter, art, signName, box);
    const auto line = [&](qreal top, qreal height) {
        return QRectF(box.left() + (0.12 * box.width()), box.top() + (top * box.height()), 0.76 * box.width(),
                      height * box.height());
    };
    painter.setPen(theme::cream);
    const QFont font = theme::displayFont(0.15 * box.height());
    const qsizetype space = sign.table.indexOf(u' ', (2 * sign.table.size()) / 5);
    if (space > 0 && theme::widthOf(sign.table, font) > 1.4 * line(0, 0).width()) {
        const QFont smaller = theme::displayFont(0.115 * box.height());
        theme::drawFitted(painter, line(0.23, 0.12), sign.table.left(space), smaller);
        theme::drawFitted(painter, line(0.35, 0.12), sign.table.mid(space + 1), smaller);
    } else {
        theme::drawFitted(painter, line(0.25, 0.2), sign.table, font);
    }
    painter.setPen(theme::paleGold);
    theme::drawFitted(painter, line(0.44, 0.3), sign.limits, theme::displayFont(0.24 * box.height()));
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

void paintEmptyTray(QPainter& painter, const Geometry& geometry, const ShoeView& shoe) {
    const QRectF tray = geometry.tray();
    const qreal wall = trayWall * tray.width();
    const qreal trim = std::max(1.0, wall / 7);
    paintSoftShadow(painter, tray, wall, wall);
    painter.setPen(QPen(theme::shadow(0.6), trim));
    painter.setBrush(lacquer(tray));
    painter.drawRoundedRect(tray, wall, wall);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.55), trim));
    painter.setBrush(downwards(
        tray, {{0, QColor(0x12, 0x05, 0x07)}, {0.4, QColor(0x33, 0x0c, 0x12)}, {1, QColor(0x4a, 0x12, 0x1a)}}));
    painter.drawRoundedRect(tray.adjusted(wall, 0.6 * wall, -wall, -wall), wall / 2, wall / 2);

    // The back wall ends where the floor begins, and the marks on the side walls are level with the pile's near edge.
    const QRectF floor = topOfDiscards(geometry, 0, shoe.size);
    painter.setPen(QPen(theme::withAlpha(theme::gold, 0.3), trim));
    painter.setBrush(theme::shadow(0.15));
    painter.drawRoundedRect(floor, wall / 2, wall / 2);
    painter.setPen(QPen(theme::gold, trim));
    for (int mark = 0; mark <= shoe.size && shoe.size > 0; mark += cardsToAMark(shoe)) {
        const qreal y = topOfDiscards(geometry, mark, shoe.size).bottom();
        painter.drawLine(QLineF(tray.left() + (0.25 * wall), y, tray.left() + wall, y));
        painter.drawLine(QLineF(tray.right() - wall, y, tray.right() - (0.25 * wall), y));
    }
}

void paintDiscards(QPainter& painter, Art& art, const Geometry& geometry, const ShoeView& shoe) {
    const QRectF top = topOfDiscards(geometry, shoe.discards, shoe.size);
    if (shoe.discards == 0) {
        painter.setPen(theme::gold);
        theme::drawFitted(painter, top.adjusted(1, 0, -1, 0), Furniture::tr("Discards"),
                          theme::displayFont(0.021 * geometry.unit()));
        return;
    }
    const qreal radius = cardCornerRadius * top.width();
    const qreal spacing = std::max(1.5, top.width() / 45);
    painter.setPen(QPen(paperEdge, spacing / 3));
    painter.setBrush(paper);
    for (int layer = qRound((topOfDiscards(geometry, 0, shoe.size).top() - top.top()) / spacing); layer > 0; --layer) {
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
            geometry.lettering().center() + (QPointF(side * (1 - dropped) * 0.95, -0.24 - (0.1 * place)) * shoe.width);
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
