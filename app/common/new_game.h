#pragma once

#include "store/store.h"
#include "table/game_setup.h"

// Games that follow from the one in progress. Each has a fresh seed. Anyone who could not pay the minimum bet gets
// enough to play, or the game would be over before it began.

namespace holecard {

/// The same people and rules, with the chips that they sat down with.
GameSetup sameGameAgain(const TableView& table);

/// The same people under other rules, with the chips that they have now, a stake on the table included. Out of practice
/// they go back to what the store says they last really had.
GameSetup atAnotherTable(const TableView& table, const Rules& rules, Store& store);

/// Everyone has the chips of the richest. These are their real chips, so nobody is made poorer.
GameSetup evenedUp(GameSetup game);

/// The people of that game. One who is alone is joined by the friends who played last time, or else by a newcomer.
GameSetup amongFriends(const GameSetup& game, Store& store);
void saveFriends(Store& store, const GameSetup& game);

} // namespace holecard
