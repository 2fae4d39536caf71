#pragma once

#include "coach/background_job.h"
#include "strategy/training.h"

#include <QLabel>

namespace holecard {

/// The house edge of some rules, worked out in the background. Until it is known, the last one is dimmed.
class EdgeLabel : public QLabel {
    Q_OBJECT

public:
    explicit EdgeLabel(QWidget* parent);

    void setRules(const Rules& rules);

private:
    BackgroundJob m_charting;
};

} // namespace holecard
