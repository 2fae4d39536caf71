#include "tictactoe/board.h"

namespace holecard::tictactoe {
namespace {

constexpr std::array<Line, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

} // namespace

bool Board::take(int cell) {
    if (cell < 0 || cell >= cellCount || at(cell) || isOver()) {
        return false;
    }
    m_cells.at(cell) = toMove();
    ++m_moves;
    return true;
}

std::optional<Line> Board::winningLine() const {
    for (const Line& line : lines) {
        if (at(line[0]) && at(line[0]) == at(line[1]) && at(line[1]) == at(line[2])) {
            return line;
        }
    }
    return std::nullopt;
}

std::optional<Mark> Board::winner() const {
    const std::optional<Line> line = winningLine();
    return line ? at(line->front()) : std::nullopt;
}

bool Board::wouldWin(Mark mark, int cell) const {
    Board trial = *this;
    trial.m_cells.at(cell) = mark;
    return !at(cell) && trial.winner() == mark;
}

} // namespace holecard::tictactoe
