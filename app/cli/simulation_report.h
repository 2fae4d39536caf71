#pragma once

#include "sim/outlook.h"
#include "sim/simulation.h"

#include "cli/betting_options.h"
#include <QJsonObject>
#include <QString>

namespace holecard {

/// A simulation as it was asked for, and what came of it.
struct SimulationReport {
    Rules rules;
    Simulation simulation;
    Betting betting;
    std::size_t indexPlays = 0;
    Takings takings;
    bool wasInterrupted = false;
    BetRamp ramp;
    /// Empty unless it was asked for.
    TakingsByDepth byDepth;
};

QString describe(const SimulationReport& report);
QJsonObject toJson(const SimulationReport& report);

} // namespace holecard
