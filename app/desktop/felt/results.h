#pragma once

#include "desktop/felt/contender.h"

class QWidget;

namespace holecard {

/// A plot of what each had gained after each round.
QWidget* makeStory(const std::vector<Contender>& contenders, QWidget* parent);
/// The end of a match or a tournament: a podium and a plot of the story, over the standings. The best come first.
QWidget* makeResults(const std::vector<Contender>& contenders, QWidget* parent);

} // namespace holecard
