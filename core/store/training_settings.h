#pragma once

#include "coach/drill_progress.h"
#include "strategy/training.h"

// These are settings, in JSON. A part that cannot be read takes its default.

namespace holecard {

class Store;

Training savedTraining(const Store& store);
void saveTraining(Store& store, const Training& training);

DrillProgress savedProgress(const Store& store, Drill drill);
void saveProgress(Store& store, Drill drill, const DrillProgress& progress);

} // namespace holecard
