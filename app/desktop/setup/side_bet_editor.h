#pragma once

#include "coach/background_job.h"
#include "desktop/widgets/panel.h"
#include "game/rules.h"

class QCheckBox;

namespace holecard {

class SummaryField;

/// One side bet in the rule editor: whether it is offered, a field for each line of its pay table, and its edge.
class SideBetEditor : public Panel {
    Q_OBJECT

public:
    SideBetEditor(SideBet bet, QWidget* parent);

    void showRules(const Rules& rules);
    void applyTo(Rules& rules) const { rules.sideBets[m_bet] = m_terms; }
    /// Brings the edge up to date, which the other rules have a part in.
    void follow(const Rules& rules);

Q_SIGNALS:
    void changed();
    /// Empty if it is not offered.
    void priced(const QString& edge);

private:
    void readLine(std::size_t line, const QString& text);
    void showLine(std::size_t line);

    SideBet m_bet;
    SideBetTerms m_terms;
    QCheckBox* m_offered;
    QLabel* m_edge;
    QWidget* m_table;
    std::vector<SummaryField*> m_lines;
    BackgroundJob m_pricing;
};

} // namespace holecard
