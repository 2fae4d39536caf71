#include "desktop/felt/tray_painting.h"

#include "cards/card.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"

#include <QLinearGradient>
#include <QPainter>

namespace holecard {
namespace {

/// Edges in no regular pattern, which would give the number away. `across` runs from the left end of each.
void paintEdges(QPainter& painter, const QRectF& stack, QPointF across, int cards) {
    const qreal thickness = std::min(stack.height() / cards, stack.width() / 90);
    const int edges = qRound(stack.height() / thickness);
    for (int edge = 1; edge < edges; edge += 1 + (edge * edge % 3)) {
        const QPointF start(stack.left(), stack.bottom() - (edge * thickness));
        const bool showsItsBack = edge * 5 % 17 == 0;
        painter.setPen(
            QPen(showsItsBack ? theme::withAlpha(theme::loss, 0.4) : theme::shadow(0.1 + (0.045 * (edge * 7 % 6))),
                 0.45 * thickness));
        painter.drawLine(start, start + across);
    }
}

/// The face that runs back from an edge of the front.
QPolygonF behind(QPointF from, QPointF to, QPointF depth) {
    return QPolygonF({from, to, to + depth, from + depth});
}

void paintBase(QPainter& painter, const QRectF& front, QPointF depth) {
    const QColor wood(0x4d, 0x26, 0x14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.3));
    painter.drawPolygon(
        behind(front.bottomLeft(), front.bottomRight(), depth).translated(-0.6 * front.height(), 0.5 * front.height()));
    painter.setPen(QPen(theme::deepGold, 1));
    painter.setBrush(wood.lighter(135));
    painter.drawPolygon(behind(front.topLeft(), front.topRight(), depth));
    painter.setBrush(wood.darker(150));
    painter.drawPolygon(behind(front.topLeft(), front.bottomLeft(), depth));
    painter.setBrush(wood);
    painter.drawRect(front);
}

void paintStack(QPainter& painter, Art& art, const QRectF& front, QPointF depth, int cards) {
    if (cards == 0) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::cream.darker(160));
    painter.drawPolygon(behind(front.topLeft(), front.bottomLeft(), depth));
    QLinearGradient paper(front.topLeft(), front.topRight());
    paper.setStops(
        {{0, theme::cream.darker(125)}, {0.12, theme::cream}, {0.85, theme::cream}, {1, theme::cream.darker(145)}});
    painter.fillRect(front, paper);
    paintEdges(painter, front, depth, cards);
    paintEdges(painter, front, {front.width(), 0}, cards);

    // The top card lies with its long side to the front.
    const QPixmap back = art.card(std::nullopt, qRound(0.5 * front.width() * painter.deviceTransform().m11()));
    const QPointF across = depth / back.width();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform({across.x(), across.y(), front.width() / back.height(), 0, front.left(), front.top()}, true);
    painter.drawPixmap(0, 0, back);
    painter.restore();
}

void paintPane(QPainter& painter, const QPolygonF& pane) {
    QLinearGradient shine(pane.boundingRect().topLeft(), pane.boundingRect().bottomRight());
    shine.setStops({{0, theme::withAlpha(Qt::white, 0.2)},
                    {0.4, theme::withAlpha(Qt::white, 0.04)},
                    {1, theme::withAlpha(Qt::white, 0.12)}});
    painter.setPen(QPen(theme::withAlpha(theme::cream, 0.55), 1.2));
    painter.setBrush(shine);
    painter.drawPolygon(pane);
}

} // namespace

void paintTrayFromTheSide(QPainter& painter, Art& art, const QRectF& inside, int discards, int decks, bool marked) {
    const qreal unit = inside.width() / 0.26;
    const qreal bottom = inside.bottom();
    const qreal wall = 0.012 * unit;
    const qreal deckHeight = (inside.height() - wall) / decks;
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF depth = QPointF(-0.055, -0.06) * unit;
    const QRectF walls = inside.adjusted(-wall, 0, wall, 0);
    paintBase(painter, {inside.left() - (3 * wall), bottom, inside.width() + (6 * wall), 1.6 * wall}, depth);
    paintPane(painter, QPolygonF(walls.translated(depth)));
    paintPane(painter, behind(walls.topRight(), walls.bottomRight(), depth));
    paintStack(painter, art, inside.adjusted(0, inside.height() - (deckHeight * discards / cardsInDeck), 0, 0), depth,
               discards);
    paintPane(painter, behind(walls.topLeft(), walls.bottomLeft(), depth));

    // The mark for a full shoe is always there, as a player knows their casino's tray.
    for (int deck = marked ? 1 : decks; deck <= decks; ++deck) {
        const qreal y = bottom - (deck * deckHeight);
        painter.setPen(QPen(appearance().cloth().print, 1.5));
        painter.drawLine(QPointF(inside.right() - wall, y), QPointF(inside.right() + (3 * wall), y));
        theme::drawFitted(painter, {inside.right() + (4 * wall), y - (0.03 * unit), 0.06 * unit, 0.06 * unit},
                          QString::number(deck), theme::textFont(std::max(10.0, 0.03 * unit)), Qt::AlignLeft);
    }
}

} // namespace holecard
