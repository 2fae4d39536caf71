#pragma once

#include "common/outlook_words.h"
#include "strategy/removal.h"

#include <QList>
#include <QString>

namespace holecard {

/// Betting correlation, playing efficiency and insurance correlation.
QList<NamedFigure> figuresOf(const SystemMeasures& measures);
/// In percent, without the sign for that.
QString effectText(double effect);
QString meaningOfEffects();

} // namespace holecard
