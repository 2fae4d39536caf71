#pragma once

#include "common/chart_words.h"

#include <QColor>
#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace holecard {

/// The frame of a strategy chart, with anything in its cells: hands down the side, and up cards along the top.
struct ChartGrid {
    struct Tile {
        QColor fill;
        QColor ink;
        QString text;
    };

    ChartLeaf leaf;
    std::function<Tile(const ChartBand&, ChartColumn up)> tileAt;
    std::optional<ChartCell> marked;
    QColor headingInk;
    QColor labelInk;

    /// Its blocks go one above another or side by side, whichever gives the larger cells.
    void paint(QPainter& painter, const QRectF& room) const;
};

} // namespace holecard
