#pragma once

#include "cards/shoe.h"
#include "game/round_record.h"

#include <QObject>

#include <optional>
#include <string>
#include <vector>

// Between the table and the store alone: a saved game holds the seed, and so gives every card away.

namespace holecard {

class Table;

/// A game as it stood with no cards on the table, and the one round that has been played from there, if any.
struct SavedGame {
    /// Tells this game from every other.
    std::string id;
    std::string seed;
    std::vector<CardRequest> topCards;
    ShoePosition shoe;
    /// If a round was dealt, `lastBets` are its bets.
    TableView table;
    bool dealt = false;
    std::vector<Action> actions;
    /// If they have been changed since `table` stood so.
    std::optional<SideStakes> laterSideStakes;
};

/// What one request changed.
struct JournalEntry {
    SavedGame game;
    /// The shoe in use and the players, as they are now.
    std::uint64_t shoeNumber = 0;
    std::vector<PlayerView> players;
    std::optional<RoundRecord> settled;
};

/// Whether it is a game at all, and its actions are legal.
bool canResume(const SavedGame& saved);

/// Hears of each change to a table before anybody is shown it.
class Journal : public QObject {
public:
    using QObject::QObject;

    /// Must not throw: play goes on, saved or not.
    virtual void write(JournalEntry entry) = 0;

protected:
    void attachTo(Table& table, const std::optional<SavedGame>& saved);
};

} // namespace holecard
