#pragma once

#include "practice/report.h"
#include <QString>
#include <QStringList>

namespace holecard {

QString nameOf(Skill skill);

/// "Hard 16 against 10: Hit, in place of Stand".
QString describe(const PracticeError& error);
/// "+5 / +2": the running count, and the one that the plan went by if that is another.
QString countsText(const PracticeError& error, const CountingMethod& method);

/// When it was, at which table and by which system.
QString titleOf(const PracticeReport& report);
/// What the errors come to in an hour, beside the gain without them.
QString verdictOn(const PracticeMarks& marks, double perfectGain);

} // namespace holecard
