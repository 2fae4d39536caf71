#pragma once

#include "coach/background_job.h"
#include "desktop/lab/training_sheet.h"

namespace holecard {

/// The index plays for the rules and the system in force, to be changed, kept or dropped.
class IndexSheet : public TrainingSheet {
    Q_OBJECT

public:
    IndexSheet(const Training& training, const Rules& rules, QWidget* parent);

private:
    void list();
    void showCards();
    void addPlay(const OwnPlay& own, const IndexPlay& derived);
    void keepMostValuable(int plays);
    void editCell(int row, int column);

    Rules m_rules;
    std::optional<Playbook> m_playbook;
    std::vector<IndexPlay> m_derived;
    QSpinBox* m_most;
    QTableWidget* m_list;
    BackgroundJob m_deriving;
};

} // namespace holecard
