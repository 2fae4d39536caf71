#pragma once

#include "common/rule_fields.h"

#include <QWidget>

#include <vector>

namespace holecard {

class SideBetEditor;

/// A field for every rule, on a page for each subject.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    explicit RuleForm(QWidget* parent);

    void showRules(const Rules& rules);
    [[nodiscard]] Rules rules() const;
    /// Disables the rules that the others leave without effect, and prices the side bets.
    void refresh();

Q_SIGNALS:
    void changed();

private:
    struct Control {
        RuleField field;
        QWidget* widget = nullptr;
    };

    QWidget* makePage(const RulePage& groups);
    QWidget* makePanel(const RuleGroup& group);
    QWidget* makeControl(const RuleField& field, QWidget* panel) const;
    QWidget* makeSideBetsPage();

    std::vector<Control> m_controls;
    std::vector<SideBetEditor*> m_sideBets;
};

} // namespace holecard
