#include "desktop/widgets/tile_grid.h"

#include "desktop/look/scale.h"
#include "desktop/widgets/tile.h"

#include <QKeyEvent>

namespace holecard {

TileGrid::TileGrid(int columns, qreal leastHeight, QWidget* parent)
    : QWidget(parent), m_columns(columns), m_leastHeight(leastHeight) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    whenScaled(*this, [this] { arrange(); });
}

void TileGrid::add(Tile* tile) {
    tile->setParent(this);
    tile->show();
    m_tiles << tile;
    arrange();
}

void TileGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TileGrid::keyPressEvent(QKeyEvent* event) {
    const qsizetype from = m_tiles.indexOf(focusWidget());
    const qsizetype to = from + (event->key() == Qt::Key_Up ? -columns() : columns());
    if (from < 0 || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
        return;
    }
    // By Tab's own way, which scrolls a tile into view and goes on to what is beyond the grid.
    const bool isInside = to >= 0 && to < m_tiles.size();
    const qsizetype toTheEdge = to < 0 ? from + 1 : m_tiles.size() - from;
    for (qsizetype step = isInside ? columns() : toTheEdge; step > 0; --step) {
        focusNextPrevChild(to > from);
    }
}

bool TileGrid::isSpread() const {
    return m_wideColumns > 0 && width() >= px(208) * m_wideColumns;
}

int TileGrid::rows() const {
    return static_cast<int>((m_tiles.size() + columns() - 1) / columns());
}

void TileGrid::arrange() {
    const int gap = px(9);
    setMinimumHeight(std::max(0, (rows() * (px(m_leastHeight) + gap)) - gap));
    setMaximumHeight(isSpread() ? rows() * (px(1.25 * m_leastHeight) + gap) : QWIDGETSIZE_MAX);
    for (int index = 0; index < m_tiles.size(); ++index) {
        const int inRow = isSpread()
                              ? std::min(columns(), static_cast<int>(m_tiles.size()) - (index - (index % columns())))
                              : columns();
        const auto cornerOf = [&](int column, int row) {
            return QPoint(column * (width() + gap) / inRow, row * ((height() + gap) / rows()));
        };
        const int column = index % columns();
        const int row = index / columns();
        m_tiles[index]->setGeometry(
            QRect(cornerOf(column, row), cornerOf(column + 1, row + 1) - QPoint(gap + 1, gap + 1)));
    }
}

} // namespace holecard
