#pragma once

#include "support/printers.h"
#include "table/table.h"

#include <gmock/gmock.h>

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace holecard::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Scenario {
    QString preset = "vegas-strip";
    /// Changes to it, as in "surrender=late max_hands=2".
    QString set;
    /// One for each player.
    std::vector<double> bankrolls{1000};
    /// How many seats each player holds.
    int seats = 1;
    /// One for each seat.
    std::vector<double> bets{10};
};

Money chips(double amount);
std::vector<Money> chips(const std::vector<double>& amounts);
GameSetup setupFor(const QString& cards, const Scenario& scenario);
/// As in "A T 5".
std::string ranksOf(const std::vector<Card>& cards);

/// A real `Table`, and everything that it has said.
class TestTable {
public:
    /// With no game yet.
    TestTable();
    explicit TestTable(const GameSetup& setup);

    /// Each fails the test if it is refused.
    void deal(const std::vector<double>& bets);
    void play(std::initializer_list<Action> actions);
    /// Changes each side bet that differs.
    void stake(const SideStakes& wanted);
    /// Deals the last bets if no round is in play, then declines and stands to its end.
    void standRound();
    /// Makes the request that led to this event at another table, if it was one.
    void repeat(const Event& event);

    /// Each tries a request and gives the reason if it is refused, failing the test if a refusal changes anything.
    std::optional<RefusalReason> tryDeal(const std::vector<Money>& bets);
    std::optional<RefusalReason> tryAction(Action action);

    std::optional<RefusalReason> attempt(const std::function<void()>& request);

    [[nodiscard]] Table& table() const { return m_state->table; }
    [[nodiscard]] const TableView& view() const { return table().view(); }
    [[nodiscard]] const std::vector<Event>& events() const { return m_state->events; }
    [[nodiscard]] std::vector<EventKind> eventKinds() const;
    [[nodiscard]] const std::vector<Action>& legal() const { return view().legal; }
    [[nodiscard]] std::string dealer() const { return ranksOf(view().dealer.cards); }
    [[nodiscard]] std::vector<std::string> hands(std::size_t seat = 0) const;
    [[nodiscard]] std::vector<Outcome> outcomes(std::size_t seat = 0) const;
    /// Fails the test if the round is not settled.
    [[nodiscard]] double net(std::size_t seat = 0) const;
    [[nodiscard]] double bankroll(std::size_t player = 0) const { return view().players.at(player).bankroll.inChips(); }

private:
    struct State {
        Table table;
        std::vector<Event> events;
        std::vector<Refusal> refusals;
    };

    std::unique_ptr<State> m_state = std::make_unique<State>();
};

/// A table that waits for its first bets, with these cards on top of the shoe.
TestTable seated(const QString& cards, const Scenario& scenario = {});
/// The same, once the scenario's bets are dealt.
TestTable dealt(const QString& cards, const Scenario& scenario = {});

} // namespace holecard::test
