#pragma once

#include "table/game_setup.h"

namespace holecard {

/// The same people with their starting chips and a fresh seed. Anyone who could not pay the minimum bet under these
/// rules gets enough to play, or the new game would be over before it began.
GameSetup newGame(std::vector<PlayerSetup> players, const Rules& rules);

} // namespace holecard
