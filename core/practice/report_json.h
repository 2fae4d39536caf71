#pragma once

#include "practice/report.h"
#include <QJsonObject>

namespace holecard {

QString codeOf(Skill skill);

/// As scripts read it: without its cards.
QJsonObject toJson(const PracticeError& error);

/// All of it, to be saved.
QJsonObject toJson(const PracticeReport& report);
/// None if it makes no sense.
std::optional<PracticeReport> practiceReportFrom(const QJsonObject& json);

} // namespace holecard
