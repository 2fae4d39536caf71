#pragma once

#include "coach/background_job.h"
#include "common/coach.h"
#include "desktop/coach/felt_screen.h"
#include "desktop/practice/manner.h"
#include "practice/practice.h"
#include <QTimer>
#include <QVariantAnimation>

class QStackedLayout;

namespace holecard {

class CoachNote;
class PracticePanel;
class StatusStrip;

/// A `Practice` on the felt, with the clock that keeps it moving.
class PracticeScreen : public FeltScreen {
    Q_OBJECT

public:
    /// The game is `gameFor` that setup. Rounds that are dealt again make no report in the store.
    PracticeScreen(const PracticeSetup& setup, Game game, const Manner& manner, Store& store, QWidget* opener);

Q_SIGNALS:
    /// Once. The report has been saved.
    void ended(const holecard::PracticeReport& report);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    using Stage = Practice::Stage;

    void arrange(bool dealerSlips);
    void connectControls();
    void begin();
    void follow();
    void showCount();
    void beginWait();
    void openSheet();
    void end();
    void startClock(std::chrono::milliseconds time);
    void holdClockIfCovered();
    void take(Action action);
    void deal(const std::vector<Money>& bets);
    void act(Action action);
    void review(bool disputed);
    void runOutOfTime();
    void proceed();
    /// These two go by the table on show.
    [[nodiscard]] CountReading reading() const;
    [[nodiscard]] RampStep rampsBet() const;
    [[nodiscard]] bool waitsAt(Stage stage) const { return m_isWaiting && m_practice && m_practice->stage() == stage; }

    Manner m_manner;
    /// Null until the chart is known.
    std::unique_ptr<Practice> m_practice;
    BackgroundJob m_charting;
    Coach m_coach;
    /// The felt has caught up, and the stage is the player's.
    bool m_isWaiting = false;
    /// The settled round on show is as it should be, and can no longer be disputed.
    bool m_isReviewed = false;
    bool m_hasEnded = false;
    QVariantAnimation m_clock;
    /// Opens a sheet from the event loop.
    QTimer m_next;
    QLabel* m_round;
    PracticePanel* m_panel;
    CoachNote* m_note;
    StatusStrip* m_status;
    QStackedLayout* m_controls;
    BarButton* m_dispute = nullptr;
};

} // namespace holecard
