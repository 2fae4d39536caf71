#pragma once

#include "desktop/coach/miss_list.h"
#include "desktop/felt/event_player.h"
#include "desktop/widgets/screen.h"
#include "drills/drill_progress.h"
#include "strategy/training.h"

#include <QElapsedTimer>

class QLineEdit;

namespace holecard {

class CoachNote;
class FeltView;
class Store;

QString nameOf(Drill drill);
/// Random, and different each time.
Dice systemDice();

/// What every drill has: a felt, the coach's note on it, a question under it, and a score that is saved.
class DrillScreen : public Screen {
    Q_OBJECT

public:
    struct Setup {
        Drill drill = Drill::Hard;
        Rules rules;
        Training training;
        QString person;
        /// It must outlive the screen.
        Store* store = nullptr;
    };

    ~DrillScreen() override;

Q_SIGNALS:
    void drillChosen(holecard::Drill drill);

protected:
    DrillScreen(const Setup& setup, int questionsInASet, QWidget* parent);

    void keyPressEvent(QKeyEvent* event) override;

    /// For Space, Return and the main button.
    virtual void goOn() = 0;

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const Repetition& repetition() const { return m_progress.repetition; }
    [[nodiscard]] FeltView& felt() const { return *m_felt; }
    /// One seat with no chips, at a shoe of so many decks.
    [[nodiscard]] TableView bareTable(int decks, int discards) const;

    void lay(const TableView& table);
    void say(const QString& text, bool right = true);
    /// With no `button` the answer comes another way. The clock runs from the first question to `score`.
    void prompt(const QString& text, const QString& button);
    void askForNumber(const QString& text);
    /// None, with a word to the player, unless a number has been typed.
    std::optional<double> typedAnswer();
    /// A set's time is saved for each of so many `decks`, so that sets can be compared.
    void startClock(int decks = 1) {
        m_clock.start();
        m_decksOnClock = decks;
    }
    [[nodiscard]] double secondsOnClock() const { return static_cast<double>(m_clock.elapsed()) / 1000; }
    /// `cost` is that of a miss, in bets, and `lesson` what is to be learned from it.
    void score(const std::string& key, bool right, double cost, const Miss& lesson = {});
    /// Shows the score if the last answer ended a set. The drill goes on underneath.
    void reviewAnySet();

private:
    void showScore();

    Setup m_setup;
    int m_questionsInASet;
    DrillProgress m_progress;
    DrillSet m_set;
    QList<Miss> m_misses;
    bool m_hasSetToReview = false;
    QElapsedTimer m_clock;
    int m_decksOnClock = 1;
    EventPlayer m_player;
    FeltView* m_felt;
    CoachNote* m_note;
    QLabel* m_score;
    QLabel* m_prompt;
    QLineEdit* m_answer;
    BarButton* m_next;
};

} // namespace holecard
