#pragma once

#include "sim/outlook.h"
#include "sim/simulation.h"

#include <QJsonObject>
#include <QString>

namespace holecard {

/// A simulation as it was asked for, and what came of it.
struct SimulationReport {
    Rules rules;
    Simulation simulation;
    std::size_t indexPlays = 0;
    Takings takings;
    bool wasInterrupted = false;
    BetRamp ramp;
    bool rampIsSuggested = false;
    std::optional<double> bankroll;
    double roundsPerHour = 0;
};

QString describe(const SimulationReport& report);
QJsonObject toJson(const SimulationReport& report);

} // namespace holecard
