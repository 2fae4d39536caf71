#include "desktop/felt/card_tiles.h"

namespace holecard {

qreal paintCardTiles(QPainter& painter, Art& art, std::span<const Card> cards, QPointF corner) {
    const qreal ratio = painter.deviceTransform().m11();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Card card : cards) {
        const QPixmap index = art.cardIndex(card, qRound(15 * ratio));
        const QRectF tile(corner, cardTileSize - QSizeF(2, 0));
        const QSizeF size = QSizeF(index.size()) / ratio;
        const QPointF inset = (tile.center() - QPointF(size.width() / 2, size.height() / 2)) * ratio;
        painter.setBrush(index.toImage().pixelColor(0, 0));
        painter.drawRoundedRect(tile, 3, 3);
        painter.drawPixmap(QRectF(QPointF(inset.toPoint()) / ratio, size), index, index.rect());
        corner.rx() += cardTileSize.width();
    }
    painter.restore();
    return corner.x();
}

} // namespace holecard
