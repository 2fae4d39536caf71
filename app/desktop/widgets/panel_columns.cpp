#include "desktop/widgets/panel_columns.h"

#include "desktop/look/scale.h"

#include <QBoxLayout>

#include <algorithm>
#include <utility>

namespace holecard {

PanelColumns::PanelColumns(qreal narrowest, QWidget* parent) : QWidget(parent), m_narrowest(narrowest) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSizeConstraint(QLayout::SetNoConstraint);
    for (QVBoxLayout*& column : m_columns) {
        column = new QVBoxLayout;
        row->addLayout(column);
    }
}

void PanelColumns::add(QWidget* panel) {
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_panels << panel;
    m_columns.front()->addWidget(panel);
}

void PanelColumns::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PanelColumns::arrange() {
    const int columns = std::clamp(width() / px(m_narrowest), 1, static_cast<int>(m_columns.size()));
    // A panel that grows must not push another into the next column, from under the pointer.
    if (std::exchange(m_columnsInUse, columns) == columns) {
        return;
    }
    int total = 0;
    for (const QWidget* panel : std::as_const(m_panels)) {
        total += panel->sizeHint().height();
    }
    int above = 0;
    for (QWidget* panel : std::as_const(m_panels)) {
        // Each goes where its middle would fall, if one long column were cut evenly.
        const int height = panel->sizeHint().height();
        QVBoxLayout* wanted = m_columns.at(columns * (above + (height / 2)) / total);
        for (QVBoxLayout* column : m_columns) {
            column->removeWidget(panel);
        }
        wanted->addWidget(panel);
        above += height;
    }
    for (QVBoxLayout* column : m_columns) {
        dynamic_cast<QBoxLayout&>(*layout()).setStretchFactor(column, column->isEmpty() ? 0 : 1);
    }
}

} // namespace holecard
