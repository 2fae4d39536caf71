#include "desktop/felt/chips.h"

#include "common/pending_bets.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/stamps.h"
#include "desktop/look/theme.h"

#include <QPainter>
#include <QRadialGradient>

#include <algorithm>
#include <cmath>
#include <span>

namespace holecard {
namespace {

constexpr std::size_t chipsInAPile = 5;
constexpr std::size_t mostPiles = 2;
constexpr int tallestBankrollPile = 12;
constexpr std::size_t mostBankrollPiles = 3;

// The proportions of a tilted chip's image, in chip widths.
constexpr qreal imageHeight = 208.0 / 256;
constexpr qreal thickness = 28.0 / 256;

} // namespace

// The largest chip is on top, where its number is the best guide to the amount.
void paintPile(QPainter& painter, Art& art, std::span<const Money> chips, QPointF foot, qreal width) {
    painter.setPen(Qt::NoPen);
    for (const qreal spread : {1.16, 1.09, 1.02}) {
        painter.setBrush(theme::shadow(0.13));
        painter.drawEllipse(rectAround(foot + QPointF(0.02, 0.1) * width, QSizeF(1, 0.74) * width * spread));
    }

    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal step = std::round(thickness * width * ratio) / ratio;
    for (int place = 0; place < std::ssize(chips); ++place) {
        const QPixmap image = art.stackedChip(chips[chips.size() - 1 - place], place, qRound(width * ratio));
        // No real stack is quite straight.
        const qreal lean = 0.022 * width * std::sin(place * 2.4);
        copyPicture(painter, foot + QPointF(lean - (width / 2), -(width * imageHeight / 2) - (place * step)), image);
    }
}

std::vector<Money> chipsMaking(Money amount, std::size_t atMost) {
    std::vector<Money> chips;
    while (amount.isPositive() && chips.size() < atMost) {
        const auto tooLarge = std::ranges::upper_bound(chipValues, amount) - chipValues.begin();
        chips.push_back(chipValues.at(std::max<std::ptrdiff_t>(tooLarge - 1, 0)));
        amount -= chips.back();
    }
    return chips;
}

std::vector<Pile> bankrollPiles(Money bankroll, Money atTheStart) {
    const auto countOf = [&](Money chip) { return bankroll.inCents() / chip.inCents(); };
    std::size_t chip = 0;
    while (chip + 1 < chipValues.size() && (chipValues.at(chip + 1).times({.numerator = 4}) <= atTheStart ||
                                            countOf(chipValues.at(chip)) > 2 * std::int64_t{tallestBankrollPile})) {
        ++chip;
    }
    std::vector<Pile> piles;
    while (piles.size() < mostBankrollPiles && bankroll >= chipValues.front()) {
        const Money value = chipValues.at(chip);
        if (const auto count = static_cast<std::int16_t>(std::min<std::int64_t>(countOf(value), tallestBankrollPile));
            count > 0) {
            piles.push_back({.value = value, .count = count});
            bankroll -= value.times({.numerator = count});
        } else {
            --chip;
        }
    }
    return piles;
}

void paintBankroll(QPainter& painter, Art& art, const std::vector<Pile>& piles, const QRectF& place) {
    const qreal width = std::min(0.94 * place.width(), 0.64 * place.height());
    const qreal step = 0.72 * width;
    const std::size_t count =
        piles.empty() ? 0 : std::min(piles.size(), 1 + static_cast<std::size_t>((place.width() - width) / step + 0.01));
    QPointF foot(place.left() + (0.56 * width), place.bottom() - (0.56 * width));
    for (const Pile& pile : std::span(piles).first(count)) {
        paintPile(painter, art, std::vector(pile.count, pile.value), foot, width);
        foot += QPointF(step, 0.07 * width);
    }
}

void paintChips(QPainter& painter, Art& art, const ChipSprite& stack) {
    const std::vector<Money> chips = chipsMaking(stack.amount, chipsInAPile * mostPiles);
    if (chips.empty()) {
        return;
    }
    painter.save();
    if (chips.size() <= chipsInAPile) {
        paintPile(painter, art, chips, stack.foot, stack.width);
    } else {
        const std::size_t larger = (chips.size() + 1) / 2;
        const qreal width = 0.85 * stack.width;
        paintPile(painter, art, std::span(chips).first(larger), stack.foot + QPointF(-0.46, -0.04) * width, width);
        paintPile(painter, art, std::span(chips).subspan(larger), stack.foot + QPointF(0.46, 0.12) * width, width);
    }
    painter.restore();
}

} // namespace holecard
