#include "desktop/tictactoe/board_view.h"

#include "desktop/felt/cloth.h"
#include "desktop/felt/geometry.h"
#include "desktop/look/theme.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace holecard {
namespace {

using tictactoe::Mark;

constexpr int side = 3;

/// It takes the clicks and the focus. The board paints it.
class Cell : public QAbstractButton {
public:
    explicit Cell(QWidget* parent) : QAbstractButton(parent) {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
            click();
        } else {
            event->ignore();
        }
    }
};

QLineF partOf(const QLineF& line, qreal share) {
    return {line.p1(), line.pointAt(std::clamp(share, 0.001, 1.0))};
}

/// A rounded bar that stands off the cloth: a shadow, a rim, the colour, and a line of light.
void paintRaised(QPainter& painter, const QPainterPath& path, qreal width, const QColor& colour) {
    const auto stroke = [&](const QColor& ink, qreal share, qreal drop) {
        painter.strokePath(path.translated(0, drop * width), QPen(ink, share * width, Qt::SolidLine, Qt::RoundCap));
    };
    stroke(theme::shadow(0.14), 1.4, 0.28);
    stroke(theme::shadow(0.22), 1.1, 0.22);
    stroke(colour.darker(165), 1, 0.05);
    stroke(colour, 0.86, -0.02);
    stroke(colour.lighter(118), 0.5, -0.12);
    stroke(colour.lighter(145), 0.16, -0.2);
}

QPainterPath pathOf(std::initializer_list<QLineF> lines) {
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return path;
}

void paintMark(QPainter& painter, Mark mark, const QRectF& cell, qreal drawn) {
    const qreal width = 0.135 * cell.width();
    if (mark == Mark::X) {
        const QRectF box = rectAround(cell.center(), cell.size() * 0.46);
        QPainterPath cross = pathOf({partOf({box.topLeft(), box.bottomRight()}, 2 * drawn)});
        if (drawn > 0.5) {
            cross.addPath(pathOf({partOf({box.topRight(), box.bottomLeft()}, (2 * drawn) - 1)}));
        }
        paintRaised(painter, cross, width, theme::cream.darker(112));
        return;
    }
    const QRectF box = rectAround(cell.center(), cell.size() * 0.52);
    QPainterPath ring;
    ring.arcMoveTo(box, 90);
    ring.arcTo(box, 90, 360 * drawn);
    paintRaised(painter, ring, width, QColor(0xd2, 0x2f, 0x38));
}

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(230, 230);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Board"));
    for (int cell = 0; cell < tictactoe::cellCount; ++cell) {
        auto* button = new Cell(this);
        button->setObjectName(QString("cell-%1").arg(cell + 1));
        connect(button, &Cell::clicked, this, [this, cell] { Q_EMIT cellChosen(cell); });
        m_cells.at(cell) = button;
    }
    m_stroke.setStartValue(0.0);
    m_stroke.setEndValue(2.0);
    m_stroke.setDuration(appearance().reducedMotion ? 0 : 440);
    connect(&m_stroke, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    showBoard({});
}

void BoardView::showBoard(const tictactoe::Board& board) {
    m_newest = -1;
    for (int cell = 0; cell < tictactoe::cellCount; ++cell) {
        const std::optional<Mark> mark = board.at(cell);
        m_newest = mark && !m_board.at(cell) ? cell : m_newest;
        const QString holds = mark == Mark::X ? tr("X") : tr("O");
        m_cells.at(cell)->setAccessibleName(tr("Cell %1: %2").arg(cell + 1).arg(mark ? holds : tr("free")));
    }
    m_board = board;
    m_stroke.stop();
    m_stroke.start();
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrid(painter);
    for (int cell = 0; cell < tictactoe::cellCount; ++cell) {
        paintCell(painter, cell);
    }
    const qreal struck = m_stroke.currentValue().toReal() - 1;
    if (const auto line = m_board.winningLine(); line && struck > 0) {
        const QLineF centres(boxOf(line->front()).center(), boxOf(line->back()).center());
        paintRaised(painter, pathOf({partOf({centres.pointAt(-0.16), centres.pointAt(1.16)}, struck)}),
                    0.085 * boxOf(0).width(), theme::gold);
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    for (int cell = 0; cell < tictactoe::cellCount; ++cell) {
        m_cells.at(cell)->setGeometry(boxOf(cell).toAlignedRect());
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const QPoint step((event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0),
                      (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0));
    if (step.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto from = static_cast<int>(std::ranges::find_if(m_cells, &QWidget::hasFocus) - m_cells.begin());
    const int column = std::clamp((from % side) + step.x(), 0, side - 1);
    const int row = std::clamp((from / side) + step.y(), 0, side - 1);
    m_cells.at(from == tictactoe::cellCount ? tictactoe::cellCount / 2 : (row * side) + column)->setFocus();
}

QRectF BoardView::frame() const {
    const qreal length = std::min(width(), height());
    return rectAround(QRectF(rect()).center(), {length, length});
}

QRectF BoardView::boxOf(int cell) const {
    const qreal length = 0.28 * frame().width();
    const int row = cell / side;
    return rectAround(frame().center() + (QPointF((cell % side) - 1, row - 1) * length), {length, length});
}

void BoardView::paintGrid(QPainter& painter) const {
    const qreal rail = 0.04 * frame().width();
    const QRectF cloth = frame().adjusted(rail, rail, -rail, -rail);
    paintCloth(painter, cloth, appearance().cloth());
    QPainterPath edge;
    edge.addRoundedRect(frame().adjusted(0.7 * rail, 0.7 * rail, -0.7 * rail, -0.9 * rail), 1.3 * rail, 1.3 * rail);
    paintRaised(painter, edge, 1.25 * rail, QColor(0x4d, 0x26, 0x14));

    const QRectF grid = boxOf(0).united(boxOf(tictactoe::cellCount - 1));
    const QRectF middle = boxOf(tictactoe::cellCount / 2);
    const QPainterPath lines = pathOf({{middle.left(), grid.top(), middle.left(), grid.bottom()},
                                       {middle.right(), grid.top(), middle.right(), grid.bottom()},
                                       {grid.left(), middle.top(), grid.right(), middle.top()},
                                       {grid.left(), middle.bottom(), grid.right(), middle.bottom()}});
    painter.strokePath(lines, QPen(theme::withAlpha(theme::gold, 0.85), rail / 5, Qt::SolidLine, Qt::RoundCap));
}

void BoardView::paintCell(QPainter& painter, int cell) const {
    const QRectF box = boxOf(cell);
    const QWidget& button = *m_cells.at(cell);
    const std::optional<Mark> mark = m_board.at(cell);
    const bool open = !mark && !m_board.isOver();
    painter.setPen(button.hasFocus() ? QPen(theme::cream, 2) : QPen(Qt::NoPen));
    painter.setBrush(theme::withAlpha(Qt::white, open && button.underMouse() ? 0.08 : 0));
    painter.drawRoundedRect(rectAround(box.center(), box.size() * 0.88), 8, 8);
    if (mark) {
        paintMark(painter, *mark, box, cell == m_newest ? std::min(1.0, m_stroke.currentValue().toReal()) : 1);
    } else if (open) {
        painter.setPen(appearance().cloth().print);
        theme::drawFitted(painter, box, QString::number(cell + 1), theme::displayFont(0.22 * box.height()));
    }
}

} // namespace holecard
