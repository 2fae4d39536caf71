#pragma once

#include "desktop/coach/coach.h"

#include <QLabel>

namespace holecard {

class FeltView;

/// The coach's words, on the felt in place of its lettering.
class CoachNote : public QLabel {
    Q_OBJECT

public:
    /// It belongs to the felt.
    explicit CoachNote(FeltView& felt);

    void present(const Remark& remark);
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    FeltView* m_felt;
    QColor m_edge;
};

} // namespace holecard
