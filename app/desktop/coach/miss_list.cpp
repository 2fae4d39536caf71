#include "desktop/coach/miss_list.h"

#include "desktop/felt/card_tiles.h"
#include "desktop/look/scale.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/line_list.h"

#include <algorithm>

namespace holecard {
namespace {

constexpr qreal gapBeforeTheDealer = 16;

qreal widthOfTiles(std::size_t cards) {
    return static_cast<qreal>(cards) * cardTileSize.width();
}

/// The hand ends at `parting`, where a line stands between it and the dealer's cards.
QIcon iconOf(const Miss& miss, QSizeF size, qreal parting, qreal pixelsInAUnit, Art& art) {
    QPixmap picture((size * pixelsInAUnit).toSize());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(pixelsInAUnit, pixelsInAUnit);
    paintCardTiles(painter, art, miss.hand, {parting - widthOfTiles(miss.hand.size()), 0});
    painter.fillRect(QRectF(parting + (gapBeforeTheDealer / 2) - 1.5, 5, 1, size.height() - 10), theme::deepGold);
    paintCardTiles(painter, art, miss.dealers, {parting + gapBeforeTheDealer, 0});
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

QListWidget* makeMissList(const QList<Miss>& misses, const QString& purpose, QWidget* parent) {
    QStringList lines;
    qreal hands = 0;
    qreal dealers = 0;
    for (const Miss& miss : misses) {
        lines << miss.text;
        hands = std::max(hands, widthOfTiles(miss.hand.size()));
        dealers = std::max(dealers, widthOfTiles(miss.dealers.size()));
    }
    QListWidget* list = makeLineList("misses", purpose, lines, parent);
    const QSizeF size(hands + gapBeforeTheDealer + dealers + 6, cardTileSize.height());
    whenScaled(*list, [=] {
        list->setIconSize((size * uiScale()).toSize());
        Art art;
        for (int row = 0; row < list->count(); ++row) {
            if (!misses[row].hand.empty()) {
                list->item(row)->setIcon(iconOf(misses[row], size, hands, uiScale() * list->devicePixelRatioF(), art));
            }
        }
    });
    return list;
}

} // namespace holecard
