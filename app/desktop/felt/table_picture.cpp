#include "desktop/felt/table_picture.h"

#include "desktop/felt/backdrop.h"
#include "desktop/felt/card_painter.h"
#include "desktop/felt/chips.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace holecard {
namespace {

/// It gives each table a hand and chips of its own.
int numberOfTable(const Rules& rules) {
    const std::optional<PresetId> preset = presetOf(rules);
    return preset ? static_cast<int>(*preset) : static_cast<int>(presets().size());
}

/// Where aces count 1, an ace is no prize.
std::array<Card, 2> handShownAt(const Rules& rules) {
    constexpr std::array courts{Rank::King, Rank::Queen, Rank::Jack};
    const int number = numberOfTable(rules);
    return {Card{.rank = rules.softAces ? Rank::Ace : Rank::Ten, .suit = static_cast<Suit>(number % suitCount)},
            Card{.rank = courts.at(number % courts.size()), .suit = static_cast<Suit>((number + 1) % suitCount)}};
}

} // namespace

QPixmap tablePicture(const Rules& rules, QSize size, qreal devicePixelRatio) {
    const Room room = roomOf(presetOf(rules));
    const Geometry geometry(size);
    // In a tall picture the emblem stands over the cards, and both are larger.
    const bool isTall = size.height() > 1.02 * size.width();
    const qreal unit =
        isTall ? std::min(1.02 * size.width(), 0.66 * size.height()) : std::min(geometry.unit(), size.width() / 1.8);
    const QPointF play = isTall ? QPointF(-0.34, 0.29) : QPointF();
    const auto at = [&](qreal across, qreal down) {
        return QPointF(geometry.centreX() + (across * unit),
                       (0.43 * geometry.size().height()) + ((down - 0.43) * unit));
    };
    Art art;
    QPixmap picture = QPixmap::fromImage(bareTable(geometry, room, devicePixelRatio));
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintEmblem(painter, art, rectAround(isTall ? at(0, 0.14) : at(-0.43, 0.43), QSizeF(0.64, 0.64) * unit), room,
                0.85);

    CardPainter cards;
    const qreal width = 0.39 * unit;
    const auto [first, second] = handShownAt(rules);
    const qreal shift = play.x() + (rules.betting ? 0 : 0.06);
    cards.paint(
        painter, art,
        {.face = first, .centre = at(0.2 + shift, 0.43 + play.y()), .width = width, .imageWidth = width, .angle = -9});
    cards.paint(
        painter, art,
        {.face = second, .centre = at(0.39 + shift, 0.44 + play.y()), .width = width, .imageWidth = width, .angle = 8});
    if (rules.betting) {
        constexpr std::array stakes{Money::chips(20), Money::chips(85), Money::chips(430)};
        paintChips(painter, art,
                   {.amount = stakes.at(numberOfTable(rules) % stakes.size()),
                    .foot = at(isTall ? 0.22 : 0.63, 0.72 + play.y()),
                    .width = 0.23 * unit});
    }
    painter.end();
    return picture;
}

} // namespace holecard
