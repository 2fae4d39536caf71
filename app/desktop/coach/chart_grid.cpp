#include "desktop/coach/chart_grid.h"

#include "desktop/look/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

// In cells.
constexpr qreal labelWidth = 2.4;

constexpr qreal blockGap = 0.4;
constexpr qreal captionHeight = 1;

qreal blockWidthOf(const ChartGrid& grid) {
    return labelWidth + static_cast<qreal>(grid.leaf.columns.size());
}

struct Arrangement {
    QSizeF cell;
    QSizeF cells;
    bool stacked = true;
};

Arrangement arrange(const ChartGrid& grid, QSizeF room, bool stacked) {
    const qreal blockWidth = blockWidthOf(grid);
    QSizeF cells(stacked ? blockWidth : -blockGap, stacked ? -blockGap : 0);
    for (const ChartBlock& block : grid.leaf.blocks) {
        const auto rows = static_cast<qreal>(block.size() + 1);
        cells = stacked ? cells + QSizeF(0, rows + blockGap)
                        : QSizeF(cells.width() + blockWidth + blockGap, std::max(cells.height(), rows));
    }
    cells.rheight() += captionHeight;
    const qreal width = room.width() / cells.width();
    const qreal height = room.height() / cells.height();
    return {.cell = {std::floor(std::min(width, 2.2 * height)), std::floor(std::min(height, 1.45 * width))},
            .cells = cells,
            .stacked = stacked};
}

qreal typeSize(QSizeF cell) {
    return std::min(0.62 * cell.height(), 0.5 * cell.width());
}

/// Narrowed rather than cut short, since each sign counts.
void paintTileText(QPainter& painter, const QRectF& box, const ChartGrid::Tile& tile, const QFont& font) {
    const QStringList lines = tile.text.split(u'\n');
    qreal widest = 1;
    for (const QString& line : lines) {
        widest = std::max(widest, theme::widthOf(line, font));
    }
    const qreal lowering =
        lines.size() == 1
            ? 1
            : std::min(1.0, box.height() / (static_cast<qreal>(lines.size()) * QFontMetricsF(font).height()));
    const qreal narrowing = std::min(lowering, 0.84 * box.width() / widest);
    painter.save();
    painter.translate(box.center());
    painter.scale(narrowing, lowering);
    painter.setPen(tile.ink);
    painter.setFont(font);
    painter.drawText(box.translated(-box.center()), Qt::AlignCenter | Qt::TextDontClip, tile.text);
    painter.restore();
}

void paintMark(QPainter& painter, const QRectF& box, ChartGrid::Tile tile) {
    const qreal side = std::min(box.width(), box.height());
    const qreal grown = 0.14 * side;
    const QRectF raised = box.adjusted(-grown, -grown, grown, grown);
    painter.setPen(QPen(theme::night, 0.28 * side));
    painter.drawRoundedRect(raised, grown, grown);
    painter.setPen(QPen(theme::gold, 0.12 * side));
    // A ring alone is lost among the pale cells, so a pale cell turns dark and its letters take its colour.
    if (tile.fill.lightness() > 110) {
        tile.ink = std::exchange(tile.fill, theme::night);
    }
    painter.setBrush(tile.fill);
    painter.drawRoundedRect(raised, grown, grown);
    paintTileText(painter, raised, tile, theme::textFont(typeSize(raised.size()), QFont::Bold));
}

void paintCaption(QPainter& painter, const ChartGrid& grid, QPointF corner, QSizeF cell) {
    painter.setPen(grid.labelInk);
    theme::drawFitted(painter,
                      {corner + QPointF(labelWidth * cell.width(), -captionHeight * cell.height()),
                       QSizeF((blockWidthOf(grid) - labelWidth) * cell.width(), captionHeight * cell.height())},
                      captionOf(grid.leaf), theme::textFont(typeSize(cell)));
}

void paintBlock(QPainter& painter, const ChartGrid& grid, const ChartBlock& bands, QPointF corner, QSizeF cell) {
    const QFont bold = theme::textFont(typeSize(cell), QFont::Bold);
    const qreal seam = std::max(1.0, std::floor(cell.height() / 18));
    const auto boxAt = [&](std::size_t row, std::size_t column) {
        return QRectF(std::round(corner.x() + (labelWidth * cell.width())) +
                          (static_cast<qreal>(column) * cell.width()),
                      std::round(corner.y()) + (static_cast<qreal>(row) * cell.height()), cell.width() - seam,
                      cell.height() - seam);
    };
    const auto label = [&](std::size_t row, const QString& text, const QColor& ink, const QFont& font) {
        painter.setPen(ink);
        theme::drawFitted(painter,
                          {corner.x(), boxAt(row, 0).top(), (labelWidth - 0.25) * cell.width(), cell.height() - seam},
                          text, font, Qt::AlignRight);
    };
    label(0, headingOf(bands), grid.headingInk, bold);
    for (std::size_t column = 0; column < grid.leaf.columns.size(); ++column) {
        theme::drawFitted(painter, boxAt(0, column), headingOf(grid.leaf.columns.at(column)), bold);
    }

    std::function<void()> mark = [] {};
    for (std::size_t row = 1; row <= bands.size(); ++row) {
        const ChartBand& band = bands[row - 1];
        const bool markedRow = grid.marked && band.contains(grid.marked->row);
        label(row, labelOf(band), markedRow ? QColor(Qt::white) : grid.labelInk,
              markedRow ? bold : theme::textFont(typeSize(cell)));
        for (std::size_t column = 0; column < grid.leaf.columns.size(); ++column) {
            const ChartGrid::Tile tile = grid.tileAt(band, grid.leaf.columns.at(column));
            const QRectF box = boxAt(row, column);
            painter.setPen(Qt::NoPen);
            painter.setBrush(tile.fill);
            painter.drawRoundedRect(box, 2 * seam, 2 * seam);
            if (markedRow && grid.marked->up == grid.leaf.columns.at(column)) {
                mark = [&painter, box, tile] { paintMark(painter, box, tile); };
            } else {
                paintTileText(painter, box, tile, bold);
            }
        }
    }
    // Last, since it overlaps its neighbours.
    mark();
}

} // namespace

void ChartGrid::paint(QPainter& painter, const QRectF& room) const {
    if (leaf.blocks.empty()) {
        return;
    }
    const Arrangement best = std::ranges::max({arrange(*this, room.size(), true), arrange(*this, room.size(), false)},
                                              {}, [](const Arrangement& each) { return typeSize(each.cell); });
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF corner(room.center().x() - (best.cells.width() * best.cell.width() / 2),
                   room.top() + (captionHeight * best.cell.height()));
    for (const ChartBlock& block : leaf.blocks) {
        if (!best.stacked || &block == &leaf.blocks.front()) {
            paintCaption(painter, *this, corner, best.cell);
        }
        paintBlock(painter, *this, block, corner, best.cell);
        corner += best.stacked ? QPointF(0, (static_cast<qreal>(block.size() + 1) + blockGap) * best.cell.height())
                               : QPointF((blockWidthOf(*this) + blockGap) * best.cell.width(), 0);
    }
}

} // namespace holecard
