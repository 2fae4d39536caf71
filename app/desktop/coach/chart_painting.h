#pragma once

#include "common/chart_layout.h"
#include "strategy/playbook.h"

#include <QRectF>
#include <QStringList>

#include <optional>

class QPagedPaintDevice;
class QPainter;

namespace holecard {

/// A leaf of the chart and its legend, for a dark background.
void paintChart(QPainter& painter, const QRectF& room, const Playbook& playbook, const ChartLeaf& leaf,
                std::optional<ChartCell> marked, qreal legendSize);

struct PocketCard {
    Playbook playbook;
    QString title;
    QStringList lines;
};

void paintPocketCard(QPainter& painter, const QRectF& card, const PocketCard& content, const ChartLeaf& leaf);

/// A page for each leaf, for white paper, with the table's name and rules. False if the device would not take it.
bool printChart(QPagedPaintDevice& paper, const Playbook& playbook, const QString& tableName);

} // namespace holecard
