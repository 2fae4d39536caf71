#pragma once

#include "strategy/standard.h"

namespace holecard {

class Store;

struct CoachSettings {
    bool explains = false;
    bool warns = false;
    bool showsOdds = false;
    bool showsChart = false;
    Standard standard = Standard::Basic;
};

CoachSettings savedCoachSettings(const Store& store);
void saveCoachSettings(Store& store, const CoachSettings& settings);

} // namespace holecard
