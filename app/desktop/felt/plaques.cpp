#include "desktop/felt/plaques.h"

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
    painter.setPen(QPen(finish.edge, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.setPen(finish.text);
}

QRectF inset(const QRectF& box, qreal sides) {
    return box.adjusted(sides, 0, -sides, 0);
}

QFont pillFont(qreal height) {
    return theme::textFont(0.62 * height, QFont::Bold);
}

qreal pillWidth(const QString& text, qreal height) {
    return std::max(1.35 * height, theme::widthOf(text, pillFont(height)) + (0.7 * height));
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

struct VerdictPlaque {
    VerdictPlaque(const TagSprite& tag, qreal fullHeight)
        : verdict{.headline = tag.verdict.headline,
                  .reason = tag.shape == TagShape::Row ? QString() : tag.verdict.reason},
          finish(finishFor(tag.standing)),
          headlineFont(theme::textFont(0.4 * fullHeight, QFont::Bold)),
          reasonFont(theme::textFont(0.32 * fullHeight)),
          padding(0.3 * fullHeight),
          height(verdict.reason.isEmpty() ? 0.66 * fullHeight : fullHeight) {}

    [[nodiscard]] qreal width() const {
        const qreal text =
            std::max(theme::widthOf(verdict.headline, headlineFont), theme::widthOf(verdict.reason, reasonFont));
        return verdict.headline.isEmpty() ? 0 : text + (2 * padding);
    }

    void paint(QPainter& painter, const QRectF& box) const {
        if (!verdict.headline.isEmpty()) {
            paintPlaque(painter, box, 0.7 * padding, finish);
            const QRectF room = inset(box, padding / 3);
            // Where the word would squeeze the amount out, the plaque's colour stands for it.
            const bool tight = 0.7 * theme::widthOf(verdict.headline, headlineFont) > room.width();
            const QString amount = verdict.headline.section(u' ', -1);
            const bool amountAlone = tight && amount.size() > 1 && amount.at(1).isDigit();
            paintTwoLines(painter, room, amountAlone ? amount : verdict.headline, headlineFont, verdict.reason,
                          reasonFont);
        }
    }

    Verdict verdict;
    Finish finish;
    QFont headlineFont;
    QFont reasonFont;
    qreal padding;
    qreal height;
};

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

QRectF paintCentrePanel(QPainter& painter, const Geometry& geometry) {
    const QRectF box = geometry.centrePanel();
    paintPlaque(painter, box, 0.02 * geometry.unit(),
                {.top = theme::panel, .bottom = theme::night, .edge = theme::gold, .text = theme::paleGold});
    return box;
}

} // namespace

void paintTag(QPainter& painter, const TagSprite& tag, qreal unit) {
    const QRectF& box = tag.box;
    const qreal gap = 0.006 * unit;
    const bool small = tag.shape == TagShape::Stacked || tag.shape == TagShape::Row;
    const qreal pillHeight = std::min(box.height(), (small ? 0.042 : 0.056) * unit);
    const qreal totalWidth = tag.total.isEmpty() ? 0 : std::min(box.width(), pillWidth(tag.total, pillHeight));
    QRectF pill(0, box.top(), totalWidth, pillHeight);

    if (tag.shape == TagShape::Stacked || tag.shape == TagShape::Dealers) {
        const VerdictPlaque plaque(tag, box.height() - pillHeight - gap);
        const qreal width = std::min(box.width(), plaque.width());
        const qreal lean = tag.shape == TagShape::Dealers ? 1 : 0.5;
        pill.moveLeft(box.left() + (lean * (box.width() - totalWidth)));
        plaque.paint(painter, {box.left() + (lean * (box.width() - width)), pill.bottom() + gap, width, plaque.height});
    } else {
        const VerdictPlaque plaque(tag, tag.shape == TagShape::Row ? std::min(box.height() / 0.66, 0.064 * unit)
                                                                   : box.height());
        const qreal between = totalWidth > 0 && plaque.width() > 0 ? gap : 0;
        const qreal width = std::min(box.width() - totalWidth - between, plaque.width());
        pill.moveCenter({box.center().x() - ((between + width) / 2), box.center().y()});
        plaque.paint(painter, {pill.right() + between, box.center().y() - (plaque.height / 2), width, plaque.height});
    }

    if (!tag.total.isEmpty()) {
        const bool toAct = tag.toAct && tag.verdict.headline.isEmpty();
        paintPill(painter, pill, tag.total, toAct ? goldFinish : darkFinish());
        if (toAct) {
            paintPointers(painter, pill, box);
        }
    }
}

void paintNamePlate(QPainter& painter, const SeatSprite& seat) {
    const qreal height = seat.plate.height();
    const Finish finish = seat.highlighted ? goldFinish : darkFinish();
    const QFont nameFont = theme::textFont(0.42 * height);
    const QFont chipsFont = theme::textFont(0.48 * height, QFont::Bold);
    const qreal nameWidth = theme::widthOf(seat.name, nameFont);
    const qreal chipsWidth = seat.bankroll.isEmpty() ? 0 : theme::widthOf(seat.bankroll, chipsFont) + (0.4 * height);
    const qreal padding = 0.42 * height;

    // A narrow plate has two lines whatever it holds, so that neighbours look alike.
    if (const qreal width = nameWidth + chipsWidth + (2 * padding);
        width <= seat.plate.width() && seat.plate.width() > 5 * height) {
        const QRectF plate = rectAround(seat.plate.center(), {width, 0.86 * height});
        paintPlaque(painter, plate, plate.height() / 2, finish);
        theme::drawFitted(painter, inset(plate, padding), seat.name, nameFont, Qt::AlignLeft);
        painter.setPen(seat.highlighted ? finish.text : theme::paleGold);
        theme::drawFitted(painter, inset(plate, padding), seat.bankroll, chipsFont, Qt::AlignRight);
        return;
    }
    const qreal width = std::max({nameWidth, chipsWidth, 2.2 * height}) + padding;
    const QRectF plate = rectAround(seat.plate.center(), {std::min(width, seat.plate.width()), height});
    paintPlaque(painter, plate, height / 4, finish);
    paintTwoLines(painter, inset(plate, padding / 3), seat.name, theme::textFont(0.36 * height), seat.bankroll,
                  theme::textFont(0.37 * height, QFont::Bold));
}

void paintChipLabel(QPainter& painter, const ChipSprite& stack, const Geometry& geometry) {
    if (!stack.label.isEmpty()) {
        const qreal height = 0.032 * geometry.unit();
        const QSizeF size(std::min(pillWidth(stack.label, height), 2.7 * stack.width), height);
        paintPill(painter, rectAround(stack.foot + QPointF(0, 0.98 * geometry.circleRadius()), size), stack.label,
                  darkFinish());
    }
}

void paintBanner(QPainter& painter, const Verdict& ending, const Geometry& geometry) {
    if (!ending.headline.isEmpty()) {
        const qreal unit = geometry.unit();
        const QRectF box = paintCentrePanel(painter, geometry);
        paintTwoLines(painter, inset(box, 0.02 * unit), ending.headline, theme::displayFont(0.054 * unit),
                      ending.reason, theme::textFont(0.03 * unit));
    }
}

void paintShuffleMat(QPainter& painter, qreal progress, const Geometry& geometry) {
    painter.save();
    painter.setOpacity(std::min({1.0, 8 * progress, 8 * (1 - progress)}));
    const QRectF box = paintCentrePanel(painter, geometry);
    theme::drawFitted(painter,
                      {box.topLeft() + QPointF(0.02 * box.width(), 0), QSizeF(0.27 * box.width(), box.height())},
                      Plaques::tr("Shuffling"), theme::displayFont(0.042 * geometry.unit()));
    painter.restore();
}

} // namespace holecard
