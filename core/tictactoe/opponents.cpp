#include "tictactoe/opponents.h"

#include <algorithm>

namespace holecard::tictactoe {
namespace {

constexpr std::array preference{4, 0, 2, 6, 8, 1, 3, 5, 7};

int classicCell(const Board& board) {
    for (const Mark mark : {board.toMove(), otherThan(board.toMove())}) {
        for (const int cell : preference) {
            if (board.wouldWin(mark, cell)) {
                return cell;
            }
        }
    }
    return *std::ranges::find_if(preference, [&](int cell) { return !board.at(cell); });
}

struct Choice {
    int cell = 0;
    /// For the side to move: above 0 wins, and sooner is higher.
    int value = 0;
};

/// Stops looking once a move is worth `enough`, since the other side would never allow it.
Choice bestChoice(const Board& board, int movesAhead, int enough) {
    constexpr int win = cellCount + 1;
    if (board.isOver()) {
        return {.value = board.winner() ? movesAhead - win : 0};
    }
    Choice best{.value = -win};
    for (const int cell : preference) {
        if (Board next = board; best.value < enough && next.take(cell)) {
            if (const int value = -bestChoice(next, movesAhead + 1, -best.value).value; value > best.value) {
                best = {.cell = cell, .value = value};
            }
        }
    }
    return best;
}

} // namespace

int chooseCell(Opponent opponent, const Board& board) {
    return opponent == Opponent::Classic ? classicCell(board) : bestChoice(board, 0, cellCount + 1).cell;
}

} // namespace holecard::tictactoe
