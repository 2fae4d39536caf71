#pragma once

#include "store/saved_game_rows.h"

#include <QDateTime>

#include <deque>
#include <functional>
#include <optional>
#include <span>

namespace holecard {

struct UnsavedMove {
    JournalEntry entry;
    QDateTime time;
    /// Also of players who have left since the move before.
    Bankrolls bankrolls;
    /// As `PastRound` has it.
    QString planKey;
};

/// Within a transaction. It leaves the game as it was after the last of them.
void writeMoves(Database& database, std::span<const UnsavedMove> moves);

/// The play that is not saved yet: each move that settled a round, and the last one of all.
class Backlog {
public:
    void add(JournalEntry entry, const QString& planKey = {});
    [[nodiscard]] bool isEmpty() const { return m_moves.empty(); }

    /// Hands over the oldest move, then the next two, then four, until all are saved or `save` throws. So an attempt
    /// that fails costs the same however much is waiting. With nothing waiting, `save` is called once with nothing.
    void saveWith(const std::function<void(std::span<const UnsavedMove>)>& save);

    /// For a new file: the game is to be saved again, even if it has not changed. Gives it, if there is one.
    std::optional<JournalEntry> repeatLast();

private:
    std::deque<UnsavedMove> m_moves;
    std::optional<JournalEntry> m_lastSaved;
};

} // namespace holecard
