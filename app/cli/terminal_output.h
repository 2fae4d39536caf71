#pragma once

#include "cli/play_output.h"

#include <QCoreApplication>
#include <QStringList>

namespace holecard {

/// The table as a few lines of text, for a person.
class TerminalOutput : public PlayOutput {
    Q_DECLARE_TR_FUNCTIONS(TerminalOutput)

public:
    void hear(const Event& event) override;
    void showTable(const TableView& table) override;
    void showRefusal(const TableView& table, const BadCommand& refusal) override;
    void showHelp() override;
    void prompt(const TableView& table) override;
    void sayGoodbye() override;

private:
    [[nodiscard]] QString caption(const TableView& table) const;
    [[nodiscard]] QString dailyText(const TableView& table) const;
    static QString question(const TableView& table);

    /// What happened on the way to this state that the cards do not show.
    QStringList m_news;
    bool m_justStarted = false;
    bool m_onlyStakesChanged = false;
};

} // namespace holecard
