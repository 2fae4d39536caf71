#pragma once

#include "odds/analysis.h"
#include "strategy/chart.h"

#include <QJsonObject>
#include <QString>

#include <optional>

// The odds and the chart as scripts read them.

namespace holecard {

/// "A", "2" to "9" and "T".
QString codeOfKind(CardKind kind);
QString codeOf(ChartPart part);
std::optional<ChartPart> chartPartNamed(const QString& code);

QJsonObject toJson(const Analysis& analysis);
QJsonObject toJson(const Chart& chart);

} // namespace holecard
