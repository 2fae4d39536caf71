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
    QWidget* makeTagsPage();
    QWidget* makeMethodPage();
    QLayout* makeTagFields();
    void showMethod(const CountingMethod& method);
    void showTags(const Tags& tags);
    [[nodiscard]] Tags typedTags(const Warn& warn) const;
    [[nodiscard]] CountingMethod methodWith(const Tags& tags) const;
    void explainTags();
    void showMeasures();

    Stock m_stock;
    QComboBox* m_system;
    QList<QLineEdit*> m_tags;
    SummaryField* m_line = nullptr;
    QLabel* m_explanation;
    QComboBox* m_judging = nullptr;
    QComboBox* m_rounding = nullptr;
    NumberField* m_start = nullptr;
    QComboBox* m_goesBy = nullptr;
    QComboBox* m_aces = nullptr;
    /// The system that was last put in the fields, which have no room for a seven's colour.
    Tags m_filledIn;
    QList<QLabel*> m_effects;
    QLabel* m_measures;
    std::optional<RemovalEffects> m_removal;
    /// None while the fields make no sense.
    std::optional<Tags> m_validTags;
    BackgroundJob m_measuring;
};

} // namespace holecard
