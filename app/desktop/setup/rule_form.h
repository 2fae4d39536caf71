#pragma once

#include "common/rule_fields.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace holecard {

class SideBetEditor;

/// A field for every rule, on a page for each subject.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    /// `commit` reads what has been typed, and says whether all of it made sense.
    RuleForm(const std::function<bool()>& commit, QWidget* parent);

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
    QWidget* makeControl(const RuleField& field, QWidget* panel);
    QWidget* makeSideBetsPage(const std::function<bool()>& commit);

    std::vector<Control> m_controls;
    std::vector<SideBetEditor*> m_sideBets;
};

} // namespace holecard
