#pragma once

#include "desktop/felt/scene.h"
#include "desktop/look/art.h"

#include <span>
#include <vector>

class QPainter;

namespace holecard {

/// The fewest chips that make an amount, largest first. Cents below the smallest chip show as one more of it.
std::vector<Money> chipsMaking(Money amount, std::size_t atMost);

/// A bankroll as a player would keep it, largest first. What they sat down with is a pile of fair height, so that it
/// can be seen to grow and to go down.
std::vector<Pile> bankrollPiles(Money bankroll, Money atTheStart);

/// `chips` has the largest first.
void paintPile(QPainter& painter, Art& art, std::span<const Money> chips, QPointF foot, qreal width);
void paintChips(QPainter& painter, Art& art, const ChipSprite& stack);
/// As many of the piles as the place is wide enough for. They stand on its bottom, and may rise a little above it.
void paintBankroll(QPainter& painter, Art& art, const std::vector<Pile>& piles, const QRectF& place);

} // namespace holecard
