#pragma once

#include "cards/shoe.h"
#include "game/event.h"
#include "game/refusal.h"
#include "game/round.h"
#include "table/game_setup.h"
#include "table/journal.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// Round after round from one shoe: the state behind a `Table`. It holds the secrets, so only the core reads one.
class Game {
public:
    /// The setup must have passed `checkSetup`.
    explicit Game(const GameSetup& setup);
    /// None if it makes no sense.
    static std::optional<Game> resumed(const SavedGame& saved);

    std::optional<Refusal> deal(std::span<const Money> bets);
    std::optional<Refusal> act(Action action);
    std::optional<Refusal> placeSideBets(SideBet kind, std::span<const Money> stakes);
    std::optional<Refusal> changeSeating(const std::vector<PlayerSetup>& players);
    std::optional<Refusal> buyChips(std::size_t player, Money amount);
    std::optional<Refusal> changeRules(const Rules& rules);
    std::optional<Refusal> endMatch();
    /// Declines, keeps and stands to the end of the round. False if none was in play.
    bool standRemainingHands();

    /// Each gives what is new since its last call.
    std::vector<Event> takeEvents();
    JournalEntry takeJournalEntry();

private:
    explicit Game(SavedGame saved);

    [[nodiscard]] std::optional<Refusal> checkBetweenRounds() const;
    [[nodiscard]] Round::Dealing dealing();
    Card draw();
    void hear(const Happening& happening);
    void closeRound();
    void clearTable();
    void finishChange(EventKind kind);
    void adoptRules(const Rules& rules);
    void openNextShoe();
    void openBetting();
    void checkpoint();
    void record(const Happening& happening);

    SavedGame m_saved;
    Shoe m_shoe;
    TableView m_view;
    std::optional<Round> m_round;
    /// The last card that was dealt face down.
    Card m_holeCard;
    RoundRecord m_record;
    std::optional<RoundRecord> m_settled;
    std::vector<Event> m_events;
};

} // namespace holecard
