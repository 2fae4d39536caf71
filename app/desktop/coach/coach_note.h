#pragma once

#include "common/coach.h"

#include <QLabel>
#include <QPointer>

namespace holecard {

class FeltView;

/// The coach's words, on the felt in place of its lettering.
class CoachNote : public QLabel {
    Q_OBJECT

public:
    /// It belongs to the felt.
    explicit CoachNote(FeltView& felt);

    void present(const Remark& remark);
    /// For other words that lie on the felt.
    void keepRightOf(QWidget& neighbour);
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    FeltView* m_felt;
    QPointer<QWidget> m_neighbour;
    QColor m_edge;
};

} // namespace holecard
