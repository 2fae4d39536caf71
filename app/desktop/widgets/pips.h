#pragma once

#include <QWidget>

#include <cstdint>
#include <vector>

namespace holecard {

/// A row of marks, one for each step of something short. The words beside it must say the same.
class Pips : public QWidget {
public:
    enum class Mark : std::uint8_t { Ahead, Current, Done, Right, Wrong };

    /// `largest` is the width of a mark where there is room, at the scale of 1.
    Pips(qreal largest, QWidget* parent);

    void setMarks(std::vector<Mark> marks);
    [[nodiscard]] const std::vector<Mark>& marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Mark> m_marks;
};

void paintPip(QPainter& painter, QPointF centre, qreal radius, Pips::Mark mark);

void paintStar(QPainter& painter, QPointF centre, qreal radius, bool isEarned);

} // namespace holecard
