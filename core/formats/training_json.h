#pragma once

#include "strategy/training.h"
#include <QJsonObject>

namespace holecard {

QJsonObject toJson(const Training& training);
/// A part that cannot be read takes its default.
Training trainingFrom(const QJsonObject& json);

} // namespace holecard
