#pragma once

#include "odds/analysis.h"
#include "strategy/playbook.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <optional>

// The odds and the chart as scripts read them.

namespace holecard {

/// "A", "2" to "9" and "T".
QString codeOfKind(CardKind kind);
/// That, or "hard 12" and "soft 13" for both the dealer's cards.
QString codeOfColumn(ChartColumn column);
QString codeOf(ChartPart part);
std::optional<ChartPart> chartPartNamed(const QString& code);
QString codeOf(ChartPage page);
std::optional<ChartPage> chartPageNamed(const QString& code);

QJsonObject toJson(const Analysis& analysis);
QJsonObject toJson(const Chart& chart);
QJsonObject toJson(const IndexPlay& play);
QJsonArray toJson(const std::vector<IndexPlay>& plays, const Chart& chart);
std::optional<IndexPlay> indexPlayFrom(const QJsonObject& json);

/// Any cell of any page.
QJsonObject toJson(ChartCell cell);
std::optional<ChartCell> chartCellFrom(const QJsonObject& json);

} // namespace holecard
