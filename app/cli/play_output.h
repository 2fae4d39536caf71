#pragma once

#include "cli/play_input.h"
#include "game/event.h"

namespace holecard {

/// How `play` reports the game: to a person, or to a script.
class PlayOutput {
public:
    PlayOutput() = default;
    virtual ~PlayOutput() = default;
    Q_DISABLE_COPY_MOVE(PlayOutput)

    virtual void hear(const Event& /*event*/) {}
    /// At the start, and after each command that was taken.
    virtual void showTable(const TableView& table) = 0;
    virtual void showRefusal(const TableView& table, const BadCommand& refusal) = 0;
    virtual void showHelp() {}
    virtual void prompt(const TableView& /*table*/) {}
    virtual void sayGoodbye() {}

    /// Goes with every answer until it is set to nothing.
    void setWarning(const QString& warning) { m_warning = warning; }

protected:
    [[nodiscard]] QString warning() const { return m_warning; }

private:
    QString m_warning;
};

} // namespace holecard
