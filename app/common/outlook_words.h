#pragma once

#include "sim/outlook.h"

#include "sim/ramp_advice.h"
#include "sim/simulation.h"
#include <QList>
#include <QString>

namespace holecard {

/// The risk of ruin that a bankroll is worked out for.
inline constexpr double usualRisk = 0.05;

inline constexpr int mostHoursOfATrip = 100'000;

struct Trip {
    double hours = 0;
    double money = 0;
    /// A gain to reach.
    std::optional<double> goal;
};

/// What turns an outlook into hours and risks.
struct Means {
    double roundsPerHour = 100;
    std::optional<double> bankroll;
    std::optional<Trip> trip;
};

struct NamedFigure {
    QString name;
    QString figure;
};

/// Empty unless the result is in doubt, or a ramp that was suggested for that `sizing` falls short.
QString caveatOn(const Outlook& outlook, const std::optional<BetSizing>& sizing);
/// Empty for a player who never gets up.
QString describe(const BackCounting& habit);
/// Empty unless a fresh shoe is itself below the count to leave it at.
QString caveatOn(const Simulation& simulation, const Rules& rules);
/// Each ± is one standard error.
QList<NamedFigure> figuresOf(const Outlook& outlook, const Means& means);

} // namespace holecard
