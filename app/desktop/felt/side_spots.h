#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/moment.h"
#include "desktop/felt/scene.h"

namespace holecard {

/// Whether the seat has spots for side bets. Computers make none.
bool hasSideSpots(const TableView& view, std::size_t seat);
/// One of the four of `Geometry::besideCircle`.
QRectF placeBeside(const TableView& view, std::size_t seat, std::size_t place, const Geometry& geometry);
/// Adds a seat's spots with their chips, and the pay table of one that is selected. Where more than three side bets are
/// offered, those that are selected or staked come first.
void addSideSpots(Scene& scene, const Moment& moment, std::size_t seat, const Geometry& geometry);
/// For the spot with that key, if the scene has it.
void addPayCard(Scene& scene, const TableView& view, const SpriteKey& spot, const Geometry& geometry);
std::optional<SpriteKey> sideSpotAt(const Scene& scene, QPointF point);
/// What the best of the seat's side bets that are being paid was paid for. Empty if none has won.
QString sideWinAt(const Moment& moment, std::size_t seat);

} // namespace holecard
