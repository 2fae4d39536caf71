#pragma once

#include "common/coach.h"
#include "common/game_context.h"
#include "practice/practice_log.h"
#include "strategy/training.h"

class QLabel;

namespace holecard {

class FeltView;

/// Counting at the table: it shows the count or asks for it, grades bets, and keeps a report while it does either
/// of the last two. Like the coach, it is told only what the player has been shown.
class TableTrainer : public QObject {
    Q_OBJECT

public:
    /// It belongs to the felt.
    TableTrainer(const GameContext& game, FeltView& felt);

    void setTraining(const Training& training);
    void see(const TableView& view);
    /// Just before `see`.
    void hear(const Event& event);
    void notePlay(Action action);
    /// For a new game.
    void forget();
    /// Where the count is written.
    [[nodiscard]] QWidget& plaque() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void remarked(const holecard::Remark& remark);

private:
    [[nodiscard]] CountReading reading() const {
        return Counter(m_training.method, stockOf(m_view.rules)).read(m_view.shoe);
    }
    [[nodiscard]] RampStep rampsBetAt(int count) const { return m_training.betsAt(m_view.rules).stepAt(count); }
    void chooseLogFor(const TableView& view);
    void showCount();
    void gradeBets(int count);
    void askSometimes();

    const GameContext* m_game;
    FeltView* m_felt;
    QLabel* m_plaque;
    Training m_training;
    TableView m_view;
    /// From the end of one round until the next one's cards are seen.
    std::optional<int> m_countForBets;
    int m_betsGraded = 0;
    int m_betsRight = 0;
    int m_roundsUntilAsking = 2;
    std::optional<PracticeLog> m_log;
};

} // namespace holecard
