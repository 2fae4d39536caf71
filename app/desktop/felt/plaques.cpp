#include "desktop/felt/plaques.h"

#include "desktop/felt/chips.h"
#include "desktop/felt/scene_bounds.h"
#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QLinearGradient>
#include <QPainter>

#include <algorithm>

namespace holecard {
namespace {

struct Plaques {
    Q_DECLARE_TR_FUNCTIONS(Plaques)
};

struct Finish {
    QColor top;
    QColor bottom;
    QColor edge;
    QColor text;
    qreal edgeWidth = 1;
};

Finish darkFinish() {
    if (appearance().highContrast) {
        return {.top = Qt::black, .bottom = Qt::black, .edge = Qt::white, .text = Qt::white};
    }
    return {.top = theme::withAlpha(theme::panel, 0.94),
            .bottom = theme::withAlpha(theme::night, 0.94),
            .edge = theme::withAlpha(theme::gold, 0.45),
            .text = theme::cream};
}

constexpr Finish goldFinish{.top = theme::paleGold, .bottom = theme::gold, .edge = theme::deepGold, .text = theme::ink};

/// Dark, with an edge in a player's colour if there is one.
Finish edgedFinish(const QColor& colour, qreal height) {
    Finish finish = darkFinish();
    if (colour.isValid()) {
        finish.edge = colour;
        finish.edgeWidth = std::max(1.2, height / 18);
    }
    return finish;
}

Finish finishFor(std::optional<Standing> standing) {
    if (standing == Standing::Won) {
        return goldFinish;
    }
    if (standing == Standing::Lost) {
        return {.top = theme::loss.lighter(118),
                .bottom = theme::loss.darker(118),
                .edge = appearance().highContrast ? QColor(Qt::white) : theme::withAlpha(theme::warning, 0.5),
                .text = theme::cream};
    }
    return darkFinish();
}

/// Leaves the pen set for its text.
void paintPlaque(QPainter& painter, const QRectF& box, qreal radius, const Finish& finish) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::shadow(0.25));
    painter.drawRoundedRect(box.translated(0, box.height() / 22), radius, radius);
    QLinearGradient fill(box.topLeft(), box.bottomLeft());
    fill.setStops({{0, finish.top}, {1, finish.bottom}});
    painter.setPen(QPen(finish.edge, finish.edgeWidth));
    painter.setBrush(fill);
    const qreal half = finish.edgeWidth / 2;
    painter.drawRoundedRect(box.adjusted(half, half, -half, -half), radius - half, radius - half);
    painter.setPen(finish.text);
}

QRectF inset(const QRectF& box, qreal sides) {
    return box.adjusted(sides, 0, -sides, 0);
}

QFont pillFont(qreal height) {
    return theme::textFont(0.62 * height, QFont::Bold);
}

qreal pillWidth(const QString& text, qreal height) {
    return text.isEmpty() ? 0 : std::max(1.3 * height, theme::widthOf(text, pillFont(height)) + (0.62 * height));
}

void paintPill(QPainter& painter, const QRectF& box, const QString& text, const Finish& finish) {
    paintPlaque(painter, box, box.height() / 2, finish);
    theme::drawFitted(painter, inset(box, 0.2 * box.height()), text, pillFont(box.height()));
}

/// A line over an optional smaller one.
void paintTwoLines(QPainter& painter, const QRectF& box, const QString& first, const QFont& firstFont,
                   const QString& second, const QFont& secondFont) {
    if (second.isEmpty()) {
        theme::drawFitted(painter, box, first, firstFont);
        return;
    }
    const qreal height = box.height();
    theme::drawFitted(painter, box.adjusted(0, 0.06 * height, 0, -0.46 * height), first, firstFont);
    theme::drawFitted(painter, box.adjusted(0, 0.52 * height, 0, -0.09 * height), second, secondFont);
}

/// Arrowheads on both sides mark the hand to act by shape as well as by colour.
void paintPointers(QPainter& painter, const QRectF& pill, const QRectF& room) {
    const qreal size = 0.22 * pill.height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::paleGold);
    for (const qreal side : {-1.0, 1.0}) {
        const QPointF tip = pill.center() + QPointF(side * ((pill.width() / 2) + (0.7 * size)), 0);
        const QPolygonF arrow({tip, tip + QPointF(side * 1.5 * size, -size), tip + QPointF(side * 1.5 * size, size)});
        if (room.contains(arrow.boundingRect())) {
            painter.drawPolygon(arrow);
        }
    }
}

/// One capsule: the total, and then what came of the hand.
void paintCapsule(QPainter& painter, const TagSprite& tag) {
    constexpr qreal asideShare = 0.8;
    const qreal height = tag.box.height();
    const QFont briefFont = theme::textFont((tag.total.isEmpty() ? 0.62 : 0.56) * height, QFont::Bold);
    const QFont detailFont = theme::textFont(0.5 * height);
    const qreal briefWidth = tag.brief.isEmpty() ? 0 : theme::widthOf(tag.brief, briefFont) + (0.55 * height);
    const QString detail = tag.detail.isEmpty() ? QString() : "·  " + tag.detail;
    const qreal detailWidth = detail.isEmpty() ? 0 : theme::widthOf(detail, detailFont) + (0.4 * height);
    qreal totalWidth = std::min(tag.box.width(), pillWidth(tag.total, height));
    // Where both cannot be read, the result matters more.
    if (briefWidth > 0 && totalWidth + (0.68 * briefWidth) > tag.box.width()) {
        totalWidth = 0;
    }
    const qreal asideWidth = std::min(pillWidth(tag.aside, asideShare * height), tag.box.width() / 2);
    const qreal asideRoom = asideWidth > 0 ? asideWidth + (height / 6) : 0;
    const qreal width = std::min(tag.box.width() - asideRoom, totalWidth + briefWidth + detailWidth);
    QRectF capsule = rectAround(tag.box.center() - QPointF(asideRoom / 2, 0), {width, height});
    if (asideWidth > 0) {
        const QPointF centre(capsule.right() + asideRoom - (asideWidth / 2), capsule.center().y());
        paintPill(painter, rectAround(centre, {asideWidth, asideShare * height}), tag.aside,
                  finishFor(tag.asideStanding));
    }
    // Beside a hand it hangs over the edge of the last card, and covers as little as it can.
    if (tag.shape == TagShape::Beside) {
        capsule.moveRight(tag.box.right());
    } else if (tag.shape == TagShape::Insurance) {
        capsule.moveLeft(tag.box.left());
    }

    if (briefWidth > 0) {
        paintPlaque(painter, capsule, height / 2, finishFor(tag.standing));
        const QRectF words = capsule.adjusted(totalWidth + (0.08 * height), 0, -0.18 * height, 0);
        const qreal parting = words.width() * briefWidth / (briefWidth + detailWidth);
        theme::drawFitted(painter, {words.topLeft(), QSizeF(parting, height)}, tag.brief, briefFont);
        theme::drawFitted(painter, words.adjusted(parting, 0, 0, 0), detail, detailFont, Qt::AlignLeft);
    }
    if (totalWidth > 0) {
        const bool toAct = tag.toAct && tag.brief.isEmpty();
        const QRectF pill(capsule.topLeft(), QSizeF(totalWidth, height));
        paintPill(painter, pill, tag.total, toAct ? goldFinish : edgedFinish(tag.colour, height));
        // Beside a hand they would lie on its cards. There the lift marks it.
        if (toAct && tag.shape != TagShape::Beside) {
            paintPointers(painter, pill, tag.box);
        }
    }
}

/// Between two shares of the box's height.
void paintPillAtRight(QPainter& painter, const QRectF& box, qreal from, qreal to, const QString& text,
                      const Finish& finish) {
    const qreal height = (to - from) * box.height();
    const qreal width = std::min(box.width(), pillWidth(text, height));
    if (width > 0) {
        paintPill(painter, {box.right() - width, box.top() + (from * box.height()), width, height}, text, finish);
    }
}

/// The total over the verdict, both against the cards.
void paintDealersTag(QPainter& painter, const TagSprite& tag) {
    paintPillAtRight(painter, tag.box, 0, 0.52, tag.total, darkFinish());
    paintPillAtRight(painter, tag.box, 0.58, 1, tag.verdict.headline, darkFinish());
}

void paintStackedTag(QPainter& painter, const TagSprite& tag) {
    constexpr qreal share = 1 / stackedTagHeights;
    paintPillAtRight(painter, tag.box, 0, share, tag.total, edgedFinish(tag.colour, share * tag.box.height()));
    paintPillAtRight(painter, tag.box, 1 - share, 1, tag.brief, finishFor(tag.standing));
}

void paintCallout(QPainter& painter, const TagSprite& tag) {
    const qreal height = tag.box.height();
    const QFont first = theme::textFont(0.34 * height, QFont::Bold);
    const QFont second = theme::textFont(0.3 * height);
    const qreal text =
        std::max(theme::widthOf(tag.verdict.headline, first), theme::widthOf(tag.verdict.reason, second));
    const QRectF box = rectAround(tag.box.center(), {std::min(tag.box.width(), text + (0.6 * height)), height});
    Finish finish = edgedFinish(tag.colour, height / 2);
    finish.top.setAlpha(255);
    finish.bottom.setAlpha(255);
    paintPlaque(painter, box, height / 5, finish);
    paintTwoLines(painter, inset(box, 0.12 * height), tag.verdict.headline, first, tag.verdict.reason, second);
}

bool isRoomy(const QRectF& plate) {
    return plate.width() > 3.3 * plate.height();
}

} // namespace

void paintTag(QPainter& painter, const TagSprite& tag) {
    switch (tag.shape) {
    case TagShape::Under:
    case TagShape::Beside:
    case TagShape::Insurance: paintCapsule(painter, tag); break;
    case TagShape::Stacked: paintStackedTag(painter, tag); break;
    case TagShape::Dealers: paintDealersTag(painter, tag); break;
    case TagShape::Callout: paintCallout(painter, tag); break;
    }
}

QRectF bankrollPlace(const SeatSprite& seat) {
    const QRectF& plate = seat.plate;
    // A long name comes before a second pile.
    const bool hasRoom = isRoomy(plate) && (seat.name.size() <= 9 || plate.width() > 4.6 * plate.height());
    const qreal width = hasRoom ? std::min(0.33 * plate.width(), 1.6 * plate.height()) : 0.5 * plate.height();
    return plate.adjusted(plate.width() - (seat.bankroll.isEmpty() ? 0 : width), 0, 0, -0.06 * plate.height());
}

void paintNamePlate(QPainter& painter, Art& art, const SeatSprite& seat) {
    const qreal height = seat.plate.height();
    const qreal side = isRoomy(seat.plate) ? height : 0.88 * height;
    const QRectF portrait(seat.plate.left(), seat.plate.center().y() - (side / 2), side, side);
    const QRectF chips = bankrollPlace(seat);
    // The chips stand on the rail, beside it.
    const QRectF plaque = seat.plate.adjusted(side / 2, 0.1 * height, -chips.width(), -0.1 * height);
    paintPlaque(painter, plaque, 0.22 * height, seat.plateLit ? goldFinish : edgedFinish(seat.persona.colour, 0));

    const QRectF words(QPointF(portrait.right() + (0.04 * height), plaque.top()),
                       QPointF(chips.left() - (0.08 * height), plaque.bottom()));
    const QFont nameFont = theme::textFont((seat.bankroll.isEmpty() ? 0.36 : 0.28) * height);
    paintTwoLines(painter, words, theme::shortened(seat.name, nameFont, words.width()), nameFont, seat.bankroll,
                  theme::textFont(0.32 * height, QFont::Bold));
    paintPortrait(painter, art, portrait, seat.persona);
    paintBankroll(painter, art, seat.chips, chips);
}

void paintChipLabel(QPainter& painter, const ChipSprite& stack) {
    const QRectF room = chipLabelPlace(stack);
    const QSizeF size(std::min(pillWidth(stack.label, room.height()), room.width()), room.height());
    paintPill(painter, rectAround(room.center(), size), stack.label, finishFor(stack.lastStanding));
}

void paintBanner(QPainter& painter, const Verdict& ending, const Geometry& geometry) {
    if (!ending.headline.isEmpty()) {
        const qreal unit = geometry.unit();
        const QRectF box = geometry.centrePanel();
        paintPlaque(painter, box, 0.02 * unit,
                    {.top = theme::panel, .bottom = theme::night, .edge = theme::gold, .text = theme::paleGold});
        paintTwoLines(painter, inset(box, 0.02 * unit), ending.headline, theme::displayFont(0.046 * unit),
                      ending.reason, theme::textFont(0.027 * unit));
    }
}

void paintShuffleWord(QPainter& painter, qreal progress, const Geometry& geometry, const QColor& print) {
    painter.save();
    painter.setOpacity(std::min({1.0, 8 * progress, 8 * (1 - progress)}));
    const QRectF band = geometry.lettering();
    painter.setPen(print);
    theme::drawFitted(painter, band.adjusted(0, 0.8 * band.height(), 0, 0), Plaques::tr("Shuffling"),
                      theme::displayFont(0.036 * geometry.unit()));
    painter.restore();
}

} // namespace holecard
