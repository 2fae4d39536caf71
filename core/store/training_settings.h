#pragma once

#include "strategy/training.h"
#include <QByteArray>

// This is a setting, in JSON. A part that cannot be read takes its default.

namespace holecard {

class Store;

Training savedTraining(const Store& store);
void saveTraining(Store& store, const Training& training);

/// As JSON. Empty at a table without a count, and for a player who has shown no sign of counting.
QByteArray planInForce(const Store& store, const Rules& rules);

} // namespace holecard
