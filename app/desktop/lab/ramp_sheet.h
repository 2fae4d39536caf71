#pragma once

#include "desktop/lab/training_sheet.h"

namespace holecard {

class PictureBox;

/// The player's bet at each count.
class RampSheet : public TrainingSheet {
    Q_OBJECT

public:
    RampSheet(const Training& training, const Rules& rules, QWidget* parent);

private:
    void showRamp(const BetRamp& ramp);
    /// The first row is for all the lowest counts.
    void addStep(const RampStep& step);
    [[nodiscard]] RampStep stepAt(int row) const;
    [[nodiscard]] int numberAt(int row, int column) const;
    [[nodiscard]] QString stepsAsText() const;
    [[nodiscard]] QPixmap picture(QSize size, qreal devicePixelRatio) const;
    void showChips();

    Rules m_rules;
    QSpinBox* m_unit;
    SummaryField* m_line;
    QTableWidget* m_steps;
    PictureBox* m_picture;
};

} // namespace holecard
