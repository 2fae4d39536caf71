#pragma once

#include "desktop/coach/coach.h"
#include "strategy/training.h"

class QLabel;

namespace holecard {

class FeltView;

/// Counting at the table: it shows the count or asks for it, and grades bets. Like the coach, it is told only what the
/// player has been shown.
class TableTrainer : public QObject {
    Q_OBJECT

public:
    /// It belongs to the felt.
    explicit TableTrainer(FeltView& felt);

    void setTraining(const Training& training);
    void see(const TableView& view);
    /// For a new game.
    void forget();
    /// Where the count is written.
    [[nodiscard]] QWidget& plaque() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void remarked(const holecard::Remark& remark);

private:
    [[nodiscard]] Counter counter() const { return {m_training.method, m_view.rules.decks}; }
    [[nodiscard]] Unseen unseen() const { return Unseen::ofRanks(m_view.shoe.unseen, m_view.rules.deck); }
    [[nodiscard]] int rampsBetAt(int count) const;
    void showCount();
    void gradeBets(int count);
    void askSometimes();

    FeltView* m_felt;
    QLabel* m_plaque;
    Training m_training;
    TableView m_view;
    /// From the end of one round until the next one's cards are seen.
    std::optional<int> m_countForBets;
    int m_betsGraded = 0;
    int m_betsRight = 0;
    int m_roundsUntilAsking = 2;
};

} // namespace holecard
