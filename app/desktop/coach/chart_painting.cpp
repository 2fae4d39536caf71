#include "desktop/coach/chart_painting.h"

#include "common/counting_words.h"
#include "common/table_words.h"
#include "desktop/coach/chart_grid.h"
#include "desktop/look/theme.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>
#include <iterator>
#include <map>

namespace holecard {
namespace {

struct ChartPainting {
    Q_DECLARE_TR_FUNCTIONS(ChartPainting)
};

// All are light, so that dark letters read on them, on screen and on paper.
QColor colourOf(Action action) {
    const std::map<Action, QColor> colours{{Action::Stand, {0xed, 0xc7, 0x62}},
                                           {Action::Double, theme::gainBar},
                                           {Action::Split, theme::sky},
                                           {Action::Surrender, {0xec, 0x92, 0x88}}};
    return colours.contains(action) ? colours.at(action) : QColor(0xf1, 0xeb, 0xd9);
}

/// From red for a hand that mostly loses, through pale, to green.
QColor colourOfWorth(int hundredths) {
    return QColor::fromHsvF(hundredths < 0 ? 0.02F : 0.39F,
                            0.08F + (0.5F * std::min(1.0F, static_cast<float>(std::abs(hundredths)) / 70)), 0.92F);
}

/// As short as can be, for a small cell: "S2", "D-1" or "P<5".
QString indexText(const Playbook::Step& step) {
    const QString letter = lettersFor({step.action, Action::Hit}).left(1);
    return step.play ? letter + (step.play->rising ? "" : "<") + QString::number(step.play->index) : letter;
}

/// Empty for a cell that no count changes.
QStringList indexTextsAt(const Playbook& playbook, ChartCell cell) {
    const std::vector<Playbook::Step> steps = playbook.stepsAt(cell);
    QStringList texts;
    if (std::ranges::any_of(steps, [](const Playbook::Step& step) { return step.play.has_value(); })) {
        std::ranges::transform(steps, std::back_inserter(texts), indexText);
    }
    return texts;
}

QStringList notesOn(const Playbook& playbook, const ChartLeaf& leaf) {
    QStringList notes{noteOn(leaf, playbook.rules())};
    if (leaf.firstPage() != ChartPage::Main) {
        return notes;
    }
    for (const IndexPlay& play : playbook.plays()) {
        notes << (play.cell ? ChartPainting::tr("S2: stand when the count is 2 or more.")
                            : describe(play, playbook.chart()));
    }
    const auto hasSeveral = [&](const IndexPlay& play) {
        return play.cell && indexTextsAt(playbook, *play.cell).size() > 1;
    };
    if (std::ranges::any_of(playbook.plays(), hasSeveral)) {
        notes << ChartPainting::tr("Of several plays in a cell, take the first that the count and the table allow.");
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

ChartGrid gridOf(const Playbook& playbook, const ChartLeaf& leaf, const QColor& headingInk, const QColor& labelInk) {
    const auto tileAt = [&playbook](const ChartBand& band, ChartColumn up) {
        const ChartCell cell{.row = band.firstRow(), .up = up};
        if (band.page == ChartPage::Swap) {
            return ChartGrid::Tile{.fill = colourOfWorth(playbook.chart().worthAt(cell)),
                                   .ink = theme::ink,
                                   .text = textOf(playbook.chart(), cell)};
        }
        const std::vector<Action>& actions = playbook.chart().actionsAt(cell);
        const QColor colour = colourOf(actions.front());
        const QStringList indices = indexTextsAt(playbook, cell);
        return indices.isEmpty()
                   ? ChartGrid::Tile{.fill = colour, .ink = theme::ink, .text = lettersFor(actions)}
                   : ChartGrid::Tile{.fill = colour.darker(280), .ink = Qt::white, .text = indices.join(u'\n')};
    };
    return {.leaf = leaf, .tileAt = tileAt, .headingInk = headingInk, .labelInk = labelInk};
}

/// Along the bottom of the room, in as few lines as will hold it. Gives the room that is left above.
QRectF paintLegend(QPainter& painter, QRectF room, const Playbook& playbook, const ChartLeaf& leaf, qreal typeSize,
                   const QColor& ink) {
    const QFont font = theme::textFont(typeSize);
    const QSizeF tile(2.3 * typeSize, 1.5 * typeSize);
    const qreal lineHeight = 1.85 * typeSize;
    for (const QString& note : notesOn(playbook, leaf)) {
        const qreal height = theme::heightOf(note, font, room.width());
        const qreal gap = 0.3 * typeSize;
        room.setBottom(room.bottom() - height - (2 * gap));
        painter.setPen(ink);
        theme::drawWrapped(painter, {room.left(), room.bottom() + gap, room.width(), height}, note, font);
    }
    QList<std::pair<LegendEntry, QRectF>> placed;
    QPointF next;
    for (const LegendEntry& entry : legendOf(playbook.chart(), leaf)) {
        const qreal width = tile.width() + theme::widthOf(entry.meaning, font) + (1.5 * typeSize);
        if (next.x() + width - typeSize > room.width()) {
            next = {0, next.y() + lineHeight};
        }
        placed.emplaceBack(entry, QRectF(next, QSizeF(width, tile.height())));
        next.rx() += width;
    }
    const QPointF corner(room.left(), room.bottom() - next.y() - tile.height());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [entry, place] : std::as_const(placed)) {
        const QRectF box(corner + place.topLeft(), tile);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(entry.action));
        painter.drawRoundedRect(box, typeSize / 6, typeSize / 6);
        painter.setPen(theme::ink);
        theme::drawFitted(painter, box, entry.letters, theme::textFont(typeSize, QFont::Bold));
        painter.setPen(ink);
        theme::drawFitted(painter, place.translated(corner).adjusted(tile.width() + (typeSize / 2), 0, 0, 0),
                          entry.meaning, font, Qt::AlignLeft);
    }
    return {room.topLeft(), QPointF(room.right(), corner.y() - typeSize)};
}

void paintOnPaper(QPainter& painter, const QRectF& room, const Playbook& playbook, const ChartLeaf& leaf,
                  qreal typeSize) {
    gridOf(playbook, leaf, theme::felt, theme::ink)
        .paint(painter, paintLegend(painter, room, playbook, leaf, typeSize, theme::ink));
}

void paintPage(QPainter& painter, QRectF room, const Playbook& playbook, const ChartLeaf& leaf, const QString& title) {
    const Chart& chart = playbook.chart();
    const qreal typeSize = std::max(room.width(), room.height()) / 80;
    painter.setPen(theme::felt);
    theme::drawFitted(painter, {0, 0, room.width(), 3 * typeSize}, title, theme::displayFont(2.3 * typeSize),
                      Qt::AlignLeft);
    room.setTop(3.3 * typeSize);

    QRectF used;
    painter.setPen(theme::ink);
    painter.setFont(theme::textFont(typeSize));
    painter.drawText(room, Qt::TextWordWrap,
                     rulesInBrief(chart.rules()) + captionSeparator.toString() + edgeText(chart.houseEdge()) + u'\n' +
                         howToRead(chart.rules()),
                     &used);
    room.setTop(used.bottom() + typeSize);
    paintOnPaper(painter, room, playbook, leaf, typeSize);
}

} // namespace

void paintChart(QPainter& painter, const QRectF& room, const Playbook& playbook, const ChartLeaf& leaf,
                std::optional<ChartCell> marked, qreal legendSize) {
    ChartGrid grid = gridOf(playbook, leaf, theme::gold, theme::cream);
    grid.marked = marked;
    // The mark stands out a little beyond its cell.
    grid.paint(painter,
               paintLegend(painter, room, playbook, leaf, legendSize, theme::cream).adjusted(0, 0, -legendSize / 2, 0));
}

void paintPocketCard(QPainter& painter, const QRectF& card, const PocketCard& content, const ChartLeaf& leaf) {
    const qreal typeSize = card.width() / 72;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::felt, typeSize / 8));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(card, typeSize, typeSize);

    QRectF room = card.adjusted(typeSize, typeSize, -typeSize, -typeSize);
    const auto writeLine = [&](const QString& text, const QFont& font, qreal height) {
        theme::drawFitted(painter, {room.topLeft(), QSizeF(room.width(), height)}, text, font, Qt::AlignLeft);
        room.setTop(room.top() + height);
    };
    writeLine(content.title, theme::displayFont(1.9 * typeSize), 2.4 * typeSize);
    painter.setPen(theme::ink);
    for (const QString& line : content.lines) {
        writeLine(line, theme::textFont(typeSize), 1.5 * typeSize);
    }
    paintOnPaper(painter, room.adjusted(0, typeSize / 2, 0, 0), content.playbook, leaf, typeSize);
}

bool printChart(QPagedPaintDevice& paper, const Playbook& playbook, const QString& tableName) {
    QPainter painter;
    if (!painter.begin(&paper)) {
        return false;
    }
    const std::vector<ChartLeaf> leaves = leavesOf(playbook.chart(), playbook.plays());
    for (const ChartLeaf& leaf : leaves) {
        const QString title = ChartPainting::tr("Basic strategy: %1").arg(tableName);
        if (&leaf != &leaves.front() && !paper.newPage()) {
            return false;
        }
        paintPage(painter, QRectF(0, 0, paper.width(), paper.height()), playbook, leaf,
                  leaves.size() > 1 ? title + captionSeparator.toString() + nameOf(leaf) : title);
    }
    return painter.end();
}

} // namespace holecard
