#pragma once

#include "sim/outlook.h"

#include <QList>
#include <QString>

namespace holecard {

/// The risk of ruin that a bankroll is worked out for.
inline constexpr double usualRisk = 0.05;

struct NamedFigure {
    QString name;
    QString figure;
};

/// Empty unless the result is in doubt, or the ramp that was `suggested` loses.
QString caveatOn(const Outlook& outlook, bool suggested);

/// Each ± is one standard error.
QList<NamedFigure> figuresOf(const Outlook& outlook, double roundsPerHour, std::optional<double> bankroll);

} // namespace holecard
