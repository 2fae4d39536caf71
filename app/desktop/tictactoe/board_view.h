#pragma once

#include "tictactoe/board.h"

#include <QVariantAnimation>
#include <QWidget>

#include <array>

namespace holecard {

/// The board, on a square of felt. Each cell is a real button, named "cell-1" to "cell-9".
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent);

    /// A mark that is new is drawn on, and then the line of a win.
    void showBoard(const tictactoe::Board& board);

Q_SIGNALS:
    void cellChosen(int cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] QRectF boxOf(int cell) const;
    void paintGrid(QPainter& painter) const;
    void paintCell(QPainter& painter, int cell) const;

    tictactoe::Board m_board;
    int m_newest = -1;
    std::array<QWidget*, tictactoe::cellCount> m_cells{};
    /// From 0 to 1 while the newest mark is drawn, and on to 2 for a line.
    QVariantAnimation m_stroke;
};

} // namespace holecard
