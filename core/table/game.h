#pragma once

#include "cards/shoe.h"
#include "game/event.h"
#include "game/refusal.h"
#include "game/round.h"
#include "table/game_setup.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// Round after round from one shoe: the state behind a `Table`. It holds the secrets, so front ends never get one.
class Game {
public:
    /// The setup must have passed `checkSetup`.
    explicit Game(const GameSetup& setup);

    std::optional<Refusal> deal(std::span<const Money> bets);
    std::optional<Refusal> act(Action action);

    /// What has happened since the last call.
    std::vector<Event> takeEvents();

private:
    [[nodiscard]] std::optional<Refusal> checkBetweenRounds() const;
    [[nodiscard]] Round::Dealing dealing();
    Card draw();
    void hear(const Happening& happening);
    void copyRoundToView(const Round& round);
    void closeRound();
    void openBetting();
    void shuffleIfDue();
    void record(const Happening& happening);

    Shoe m_shoe;
    std::optional<Round> m_round;
    TableView m_view;
    std::vector<Event> m_events;
};

} // namespace holecard
