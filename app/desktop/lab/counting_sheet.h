#pragma once

#include "coach/background_job.h"
#include "desktop/lab/training_sheet.h"
#include "strategy/removal.h"

#include <optional>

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
    void showMeasures();

    Stock m_stock;
    QComboBox* m_system;
    QList<QLineEdit*> m_tags;
    SummaryField* m_line = nullptr;
    QLabel* m_explanation;
    QComboBox* m_rounding = nullptr;
    QList<QLabel*> m_effects;
    QLabel* m_measures;
    std::optional<RemovalEffects> m_removal;
    /// None while the fields make no sense.
    std::optional<Tags> m_validTags;
    BackgroundJob m_measuring;
};

} // namespace holecard
