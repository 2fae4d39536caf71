#pragma once

#include "common/chart_layout.h"
#include "strategy/playbook.h"

#include <QRectF>
#include <QString>

#include <optional>

class QPagedPaintDevice;
class QPainter;

namespace holecard {

/// A leaf of the chart and its legend, for a dark background.
void paintChart(QPainter& painter, const QRectF& room, const Playbook& playbook, const ChartLeaf& leaf,
                std::optional<ChartCell> marked, qreal legendSize);

/// Width over height. It is printed 170 mm wide, to be cut out and folded in three.
inline constexpr qreal pocketCardAspect = 1.9;
void paintPocketCard(QPainter& painter, const QRectF& card, const Playbook& playbook);

/// A page for each leaf, for white paper, with the table's name and rules. False if the device would not take it.
bool printChart(QPagedPaintDevice& paper, const Playbook& playbook, const QString& tableName);

} // namespace holecard
