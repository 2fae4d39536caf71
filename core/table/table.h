#pragma once

#include "game/event.h"
#include "game/refusal.h"
#include "game/table_view.h"
#include "table/game_setup.h"

#include <QObject>

#include <memory>
#include <vector>

namespace holecard {

/// A blackjack table: slots take bets and actions, and signals carry out what comes of them. Each request is answered
/// by one or more `happened`, or by one `refused`, before its slot returns. A slot called during a signal is queued,
/// so every listener hears the same events in the same order.
class Table : public QObject {
    Q_OBJECT

public:
    /// Nobody is seated, and the phase is `Over`, until `startGame`.
    explicit Table(QObject* parent = nullptr);
    ~Table() override;

    /// The view of the latest event: it is never ahead of the signals.
    [[nodiscard]] const TableView& view() const;

public Q_SLOTS:
    /// Stands any hands still in play, without events, and starts afresh.
    void startGame(const holecard::GameSetup& setup);
    /// One bet for each seat, 0 to sit out. A table without betting takes no notice of them.
    void deal(const std::vector<holecard::Money>& bets);
    void act(holecard::Action action);
    /// Ends a round for players who are leaving: it declines and stands for them, and the coach does not grade that.
    void leaveRound();

    /// Between rounds. Players are known by name: those who stay keep their chips, whatever bankroll is given here.
    /// In a match the seats may change, but not who plays.
    void changeSeating(const std::vector<holecard::PlayerSetup>& players);
    /// Between rounds, outside a match.
    void buyChips(std::size_t player, holecard::Money amount);
    /// Waits for the end of a round in play, and opens a new shoe.
    void changeRules(const holecard::Rules& rules);
    /// Between rounds.
    void endMatch();
    /// Between rounds: one stake for each seat, 0 for none. They go with every deal until they are changed.
    void placeSideBets(holecard::SideBet kind, const std::vector<holecard::Money>& stakes);

Q_SIGNALS:
    void happened(const holecard::Event& event);
    void refused(const holecard::Refusal& refusal);

private:
    friend class Journal;
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace holecard
