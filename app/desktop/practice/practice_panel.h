#pragma once

#include "desktop/look/art.h"
#include "desktop/widgets/picture.h"

#include <QWidget>

#include <optional>

class QLabel;

namespace holecard {

class Figure;

/// Beside the felt of a practice: the discard tray from the side, the time that is left, and any count.
class PracticePanel : public QWidget {
    Q_OBJECT

public:
    PracticePanel(int decks, const Cloth& cloth, QWidget* parent);

    void showDiscards(int cards);
    /// From 1 down to 0. None while nothing is timed.
    void showTimeLeft(std::optional<qreal> share);
    void showCount(const QStringList& lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintClock(QPainter& painter, const QRectF& room) const;

    Art m_art;
    Picture m_cloth;
    int m_discards = 0;
    std::optional<qreal> m_timeLeft;
    Figure* m_tray;
    QWidget* m_clock;
    QLabel* m_count;
};

} // namespace holecard
