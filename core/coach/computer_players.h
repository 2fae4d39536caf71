#pragma once

#include "coach/background_job.h"
#include "table/table.h"

namespace holecard {

/// Plays basic strategy for every player who is marked as a computer. It hears and asks as any client of the table
/// does, and acts from the event loop.
class ComputerPlayers : public QObject {
public:
    /// It belongs to the table.
    explicit ComputerPlayers(Table& table);

private:
    void hear(const TableView& view);

    Table* m_table;
    BackgroundJob m_thinking;
};

} // namespace holecard
