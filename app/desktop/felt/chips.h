#pragma once

#include "desktop/felt/scene.h"
#include "desktop/look/art.h"

#include <vector>

class QPainter;

namespace holecard {

/// The fewest chips that make an amount, largest first. Cents below the smallest chip show as one more of it.
std::vector<Money> chipsMaking(Money amount, std::size_t atMost);

void paintChips(QPainter& painter, Art& art, const ChipSprite& stack);

} // namespace holecard
