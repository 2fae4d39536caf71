#pragma once

#include "coach/advice.h"
#include "contests/habits.h"
#include "table/game.h"

#include <QJsonObject>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace holecard {

struct Entrant {
    QString name;
    /// None for a person.
    std::optional<Habit> habit;
};

struct ContestSetup {
    /// With betting, and with no bank to break.
    Rules rules;
    std::vector<Entrant> entrants;
    Money chips = defaultBankroll;
    int rounds = 0;
    /// Without one, it takes the system's and shows it to nobody but the store.
    std::optional<std::string> seed;
    /// Its players chose the seed, and so may know the cards.
    bool isPractice = false;
};

/// A play that left basic strategy, and cost something with the cards that were left.
struct Slip {
    /// From 0.
    int round = 0;
    Advice advice;
    Action chosen = Action::Stand;
};

/// A set number of rounds with equal chips, apart from the player's own game. Bets are made in turn from a button that
/// moves on each round. It is a plain value that follows from its setup and its moves, and is saved as those.
class Contest {
public:
    explicit Contest(ContestSetup setup);
    /// None if it makes no sense.
    static std::optional<Contest> resumed(const QJsonObject& saved);
    [[nodiscard]] QJsonObject saved() const;

    /// For whoever's turn it is. The last bet of a round deals it.
    std::optional<Refusal> make(Move move);
    /// Makes the moves of `movesText`, as far as they are legal. Then one `GameStarted` shows where they led.
    void replay(const QString& moves);
    [[nodiscard]] QString movesText() const;

    [[nodiscard]] const ContestView& view() const { return m_view; }
    [[nodiscard]] const std::vector<Entrant>& entrants() const { return m_setup.entrants; }
    [[nodiscard]] bool isPractice() const { return m_setup.isPractice; }
    /// That of the computer whose turn it is, if it is one's.
    [[nodiscard]] std::optional<Habit> habitToMove() const;
    /// Those since the last call.
    std::vector<Event> takeEvents();

    /// The same people and rules with other cards.
    [[nodiscard]] Contest afresh() const;
    /// These three play it over, which takes a moment.
    [[nodiscard]] std::vector<Event> allEvents() const;
    [[nodiscard]] std::vector<Slip> slipsOf(std::size_t entrant, const Chart& chart) const;
    /// What the first entrant gains from the same cards by basic strategy and the least bet.
    [[nodiscard]] Money gainByTheBook(const Chart& chart) const;

private:
    std::optional<Refusal> bet(Money amount);
    void deal();
    void collectEvents();
    void openBetting();
    [[nodiscard]] std::optional<std::size_t> nextWithChips(std::size_t first, std::size_t count) const;
    void putInSeatOrder(Event& event) const;

    ContestSetup m_setup;
    /// Its players are in the order that they act, so they turn with the button.
    Game m_game;
    std::size_t m_firstInGame = 0;
    ContestView m_view;
    std::vector<Move> m_moves;
    std::vector<Event> m_events;
};

} // namespace holecard
