#pragma once

#include "desktop/lab/training_sheet.h"

class QLineEdit;

namespace holecard {

/// The counting system, and how a true count is worked out.
class CountingSheet : public TrainingSheet {
    Q_OBJECT

public:
    CountingSheet(const Training& training, const Rules& rules, QWidget* parent);

private:
    QLayout* makeTagFields();
    void showTags(const Tags& tags);
    [[nodiscard]] Tags typedTags(const Warn& warn) const;
    void explainTags();

    Stock m_stock;
    QComboBox* m_system;
    QList<QLineEdit*> m_tags;
    SummaryField* m_line = nullptr;
    QLabel* m_explanation;
    QComboBox* m_rounding = nullptr;
};

} // namespace holecard
