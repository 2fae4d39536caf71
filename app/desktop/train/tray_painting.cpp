#include "desktop/train/tray_painting.h"

#include "cards/card.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/appearance.h"
#include "desktop/look/theme.h"

#include <QLinearGradient>
#include <QPainter>

namespace holecard {
namespace {

void paintCards(QPainter& painter, const QRectF& stack, int cards) {
    QLinearGradient paper(stack.topLeft(), stack.topRight());
    paper.setStops(
        {{0, theme::cream.darker(135)}, {0.2, theme::cream}, {0.8, theme::cream}, {1, theme::cream.darker(150)}});
    painter.fillRect(stack, paper);
    // Edges in no regular pattern, which would give the number away.
    for (int card = 0; card < cards; card += 2 + (card * card % 5)) {
        const qreal y = stack.bottom() - (stack.height() * card / cards);
        painter.fillRect(QRectF(stack.left(), y, stack.width(), 0.5), theme::shadow(0.08 + (0.04 * (card * 7 % 6))));
    }
    if (cards > 0) {
        painter.fillRect(QRectF(stack.left(), stack.top(), stack.width(), 1.5), theme::loss.lighter(150));
    }
}

} // namespace

void paintTrayFromTheSide(QPainter& painter, const QRectF& felt, int discards, int decks, bool marked) {
    const Geometry geometry(felt.size());
    const qreal unit = geometry.unit();
    const qreal bottom = geometry.railTop(geometry.centreX()) - (0.03 * unit);
    const QRectF inside(QPointF(geometry.centreX() - (0.13 * unit), geometry.lettering().bottom()),
                        QPointF(geometry.centreX() + (0.13 * unit), bottom));
    const qreal wall = 0.012 * unit;
    const qreal deckHeight = (inside.height() - wall) / decks;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::withAlpha(theme::cream, 0.5), 1));
    painter.setBrush(appearance().cloth().shade);
    painter.drawRoundedRect(inside.adjusted(-wall, 0, wall, 0), wall / 2, wall / 2);
    paintCards(painter, inside.adjusted(0, inside.height() - (deckHeight * discards / cardsInDeck), 0, 0), discards);
    painter.setPen(QPen(theme::deepGold, 1));
    painter.setBrush(theme::ink);
    painter.drawRoundedRect(QRectF(inside.left() - (3 * wall), bottom, inside.width() + (6 * wall), 1.6 * wall),
                            wall / 2, wall / 2);

    // The mark for a full shoe is always there, as a player knows their casino's tray.
    for (int deck = marked ? 1 : decks; deck <= decks; ++deck) {
        const qreal y = bottom - (deck * deckHeight);
        painter.setPen(QPen(appearance().cloth().print, 1.5));
        painter.drawLine(QPointF(inside.right() - wall, y), QPointF(inside.right() + (3 * wall), y));
        theme::drawFitted(painter, {inside.right() + (4 * wall), y - (0.02 * unit), 0.06 * unit, 0.04 * unit},
                          QString::number(deck), theme::textFont(0.03 * unit), Qt::AlignLeft);
    }
}

} // namespace holecard
