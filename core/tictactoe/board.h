#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace holecard::tictactoe {

enum class Mark : std::uint8_t { X, O };

/// Cells count along the rows from 0.
inline constexpr int cellCount = 9;
using Line = std::array<int, 3>;

constexpr Mark otherThan(Mark mark) {
    return mark == Mark::X ? Mark::O : Mark::X;
}

/// X moves first.
class Board {
public:
    /// False, with nothing changed, if the cell is taken or is none, or if the game is over.
    bool take(int cell);

    [[nodiscard]] std::optional<Mark> at(int cell) const { return m_cells.at(cell); }
    [[nodiscard]] Mark toMove() const { return m_moves % 2 == 0 ? Mark::X : Mark::O; }
    [[nodiscard]] std::optional<Line> winningLine() const;
    [[nodiscard]] std::optional<Mark> winner() const;
    [[nodiscard]] bool isOver() const { return m_moves == cellCount || winner(); }
    /// Whether that mark in that free cell would complete a line, whoever is to move.
    [[nodiscard]] bool wouldWin(Mark mark, int cell) const;

private:
    std::array<std::optional<Mark>, cellCount> m_cells;
    int m_moves = 0;
};

} // namespace holecard::tictactoe
