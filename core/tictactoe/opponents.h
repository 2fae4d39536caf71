#pragma once

#include "tictactoe/board.h"

namespace holecard::tictactoe {

enum class Opponent : std::uint8_t {
    /// Wins if it can, else blocks, else takes the centre, a corner or a side. It can be forked.
    Classic,
    /// Minimax. It never loses.
    Perfect,
};

/// The game must not be over.
int chooseCell(Opponent opponent, const Board& board);

} // namespace holecard::tictactoe
