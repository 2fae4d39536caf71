#include "support/test_table.h"
#include "tictactoe/opponents.h"
#include <map>

namespace holecard::test {
namespace {

using tictactoe::Board;
using tictactoe::Mark;
using tictactoe::Opponent;

Board after(std::initializer_list<int> cells) {
    Board board;
    for (const int cell : cells) {
        EXPECT_TRUE(board.take(cell));
    }
    return board;
}

/// Counts the winners of every game that a person could play against the opponent.
void walk(const Board& board, Opponent opponent, Mark opponentsMark, std::map<std::optional<Mark>, int>& winners) {
    if (board.isOver()) {
        ++winners[board.winner()];
        return;
    }
    const int reply = board.toMove() == opponentsMark ? chooseCell(opponent, board) : -1;
    ASSERT_TRUE(reply < 0 || !board.at(reply));
    for (int cell = 0; cell < tictactoe::cellCount; ++cell) {
        if (Board next = board; (reply < 0 || cell == reply) && next.take(cell)) {
            walk(next, opponent, opponentsMark, winners);
        }
    }
}

TEST(TicTacToe, XMovesFirstAndATakenCellIsRefused) {
    Board board = after({4});
    EXPECT_EQ(board.at(4), Mark::X);
    EXPECT_FALSE(board.take(4) || board.take(9) || board.take(-1));
    EXPECT_EQ(board.toMove(), Mark::O);
}

TEST(TicTacToe, AWinWithTheNinthMoveIsAWin) {
    const Board board = after({0, 1, 2, 3, 4, 6, 5, 7, 8});
    EXPECT_EQ(board.winner(), Mark::X);
    EXPECT_THAT(*board.winningLine(), ElementsAre(2, 5, 8));
}

TEST(TicTacToe, NothingFollowsAWin) {
    EXPECT_FALSE(after({0, 3, 1, 4, 2}).take(5));
}

TEST(TicTacToe, ClassicWinsElseBlocksElseFollowsItsList) {
    EXPECT_EQ(chooseCell(Opponent::Classic, after({0, 3, 1, 4, 8})), 5);
    EXPECT_EQ(chooseCell(Opponent::Classic, after({0, 4, 6})), 3);
    EXPECT_EQ(chooseCell(Opponent::Classic, after({})), 4);
    EXPECT_EQ(chooseCell(Opponent::Classic, after({4})), 0);
    EXPECT_EQ(chooseCell(Opponent::Classic, after({0, 4, 8})), 2);
}

TEST(TicTacToe, PerfectNeverLosesAnyGameButClassicCan) {
    for (const Mark mark : {Mark::X, Mark::O}) {
        std::map<std::optional<Mark>, int> winners;
        walk({}, Opponent::Perfect, mark, winners);
        EXPECT_EQ(winners[otherThan(mark)], 0);
        EXPECT_GT(winners[mark], 50);
    }
    std::map<std::optional<Mark>, int> winners;
    walk({}, Opponent::Classic, Mark::O, winners);
    EXPECT_GT(winners[Mark::X], 0);
}

} // namespace
} // namespace holecard::test
