#include "desktop/coach/miss_list.h"

#include "desktop/felt/card_tiles.h"
#include "desktop/look/scale.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/line_list.h"
#include "odds/unseen.h"

#include <algorithm>

namespace holecard {
namespace {

constexpr qreal gapBeforeTheDealer = 16;
constexpr qreal gapAboveTheTiles = 2;

qreal widthOfTiles(std::size_t cards) {
    return static_cast<qreal>(cards) * cardTileSize.width();
}

/// The hand ends at `parting`, where a line stands between it and the dealer's cards.
QIcon iconOf(const Miss& miss, QSizeF size, qreal parting, qreal pixelsInAUnit, Art& art) {
    QPixmap picture((size * pixelsInAUnit).toSize());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(pixelsInAUnit, pixelsInAUnit);
    if (miss.picture.isEmpty()) {
        paintCardTiles(painter, art, miss.hand, {parting - widthOfTiles(miss.hand.size()), gapAboveTheTiles});
        painter.fillRect(QRectF(parting + (gapBeforeTheDealer / 2) - 1.5, 5, 1, size.height() - 10), theme::deepGold);
        paintCardTiles(painter, art, miss.dealers, {parting + gapBeforeTheDealer, gapAboveTheTiles});
    } else {
        copyPicture(painter, {(size.width() - cardTileSize.height() - 6) / 2, gapAboveTheTiles},
                    art.picture(miss.picture, qRound(cardTileSize.height() * pixelsInAUnit)));
    }
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

Card cardWorth(int points, Suit suit) {
    return {.rank = points == 10 ? Rank::Ten : cardOfKind(static_cast<CardKind>(points - 1)).rank, .suit = suit};
}

std::vector<Card> cardsMaking(Total total) {
    const int usual = total.value > 11 ? 10 : std::min(2, total.value - 1);
    const int first = total.soft ? 1 : usual;
    const int rest = total.value - (total.soft ? 11 : first);
    // Two cards would be a blackjack, a pair of tens, or too few.
    if (rest >= 10) {
        return {cardWorth(first, Suit::Spades), cardWorth(rest - 4, Suit::Hearts), cardWorth(4, Suit::Clubs)};
    }
    return {cardWorth(first, Suit::Spades), cardWorth(rest, Suit::Hearts)};
}

} // namespace

Miss Miss::at(const std::optional<ChartCell>& cell, const QString& text) {
    if (!cell) {
        return {.text = text, .dealers = {cardWorth(1, Suit::Diamonds)}};
    }
    const ChartRow& row = cell->row;
    // The other rows go by the suits or the number of the cards, or by the stake.
    if (row.page != ChartPage::Main || row.part == ChartPart::Long) {
        return {.text = text, .picture = "tiles/rules"};
    }
    const std::optional<Total> dealers = totalOfColumn(cell->up);
    return {.text = text,
            .hand = row.part == ChartPart::Pairs
                        ? std::vector{cardWorth(row.number, Suit::Spades), cardWorth(row.number, Suit::Hearts)}
                        : cardsMaking({.value = row.number, .soft = row.part == ChartPart::Soft}),
            .dealers = dealers ? cardsMaking(*dealers)
                               : std::vector{cardWorth(static_cast<int>(cell->up) + 1, Suit::Diamonds)}};
}

void showCardsOf(const QList<Miss>& misses, QAbstractItemView& rows) {
    qreal hands = 0;
    qreal dealers = cardTileSize.width();
    for (const Miss& miss : misses) {
        hands = std::max(hands, widthOfTiles(miss.hand.size()));
        dealers = std::max(dealers, widthOfTiles(miss.dealers.size()));
    }
    const QSizeF size(hands + gapBeforeTheDealer + dealers + 6, cardTileSize.height() + (2 * gapAboveTheTiles));
    rows.setIconSize((size * uiScale()).toSize());
    Art art;
    for (int row = 0; row < misses.size(); ++row) {
        if (const Miss& miss = misses[row]; !miss.dealers.empty() || !miss.picture.isEmpty()) {
            rows.model()->setData(rows.model()->index(row, 0),
                                  iconOf(miss, size, hands, uiScale() * rows.devicePixelRatioF(), art),
                                  Qt::DecorationRole);
        }
    }
}

QListWidget* makeMissList(const QList<Miss>& misses, const QString& purpose, QWidget* parent) {
    QStringList lines;
    std::ranges::transform(misses, std::back_inserter(lines), &Miss::text);
    QListWidget* list = makeLineList("misses", purpose, lines, parent);
    whenScaled(*list, [misses, list] { showCardsOf(misses, *list); });
    return list;
}

} // namespace holecard
