#pragma once

#include "coach/chart_cache.h"
#include "practice/dealer_slips.h"
#include "practice/practice_game.h"
#include "practice/practice_log.h"

namespace holecard {

/// Rounds as a casino deals them, with chips of their own. It plays the other seats, and keeps no time itself.
class Practice {
public:
    /// A settled round lies on the felt until it is swept. The count is asked for after that, and before any shuffle.
    enum class Stage : std::uint8_t { Betting, Playing, Settled, Asking, Over };

    /// The game is `gameFor` that setup, and the chart is for its rules. With no store the report is not saved.
    Practice(PracticeSetup setup, Game game, SharedChart chart, Store* store);

    [[nodiscard]] const PracticeSetup& setup() const { return m_setup; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    /// As the person has been shown it.
    [[nodiscard]] const TableView& view() const { return m_seen; }
    [[nodiscard]] int roundsSettled() const { return m_log.roundsSettled(); }
    [[nodiscard]] int rounds() const { return m_setup.again ? m_setup.again->rounds : m_setup.rounds; }
    /// Those since the last call. None has a card that lies face down.
    std::vector<Event> takeEvents() { return std::exchange(m_events, {}); }

    /// One bet for each seat. Those of the others are filled in.
    std::optional<Refusal> deal(const std::vector<Money>& bets);
    std::optional<Refusal> act(Action action);
    /// The dealer declines, keeps or stands for a player whose time is up.
    void passOver();

    /// For a settled round, once. Any slip is put right, whether it was `disputed` or not, and is given back.
    std::optional<DealerSlip> review(bool disputed);
    void sweep();
    /// None skips the question.
    void answer(const std::optional<CountAnswer>& answer);

    const PracticeReport& report() { return m_log.finish(); }

private:
    std::optional<Refusal> play(Note::Play play);
    void carryOn();
    void hear(const Event& event);
    void show(Event event);
    void prepareNextRound();
    void chooseWhenToAsk();

    PracticeSetup m_setup;
    Game m_game;
    SharedChart m_chart;
    PracticeLog m_log;
    Stage m_stage = Stage::Betting;
    /// With every seat's cards.
    TableView m_table;
    TableView m_seen;
    TableView m_settled;
    std::optional<DealerSlip> m_slip;
    /// It waits until the cards are swept and counted.
    std::optional<ShoeView> m_nextShoe;
    int m_roundToAskAfter = 0;
    std::vector<Event> m_events;
};

} // namespace holecard
