#pragma once

#include "game/event.h"
#include <vector>

namespace holecard {

// In a pitch game the other seats hold their first two cards face down, until they are out of play, raise, or are paid.

/// The cards that a person has not been shown count as unseen.
TableView asSeenInAPitchGame(TableView table);

/// What they see of an event that follows `before`, with a `HandTurned` for each hand that it brings to light.
std::vector<Event> asSeenInAPitchGame(const Event& event, const TableView& before);

} // namespace holecard
