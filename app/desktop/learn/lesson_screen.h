#pragma once

#include "coach/background_job.h"
#include "course/course_progress.h"
#include "desktop/coach/felt_screen.h"

class QStackedLayout;

namespace holecard {

class Pips;
class Spotlight;

/// One lesson on the felt: its words under the cards, and under those whatever the step waits for.
class LessonScreen : public FeltScreen {
    Q_OBJECT

public:
    /// It goes on from where that person left the lesson.
    LessonScreen(const QList<Lesson>& lessons, qsizetype index, Store& store, const QString& person, QWidget* opener);

Q_SIGNALS:
    void saved();
    void lessonChosen(qsizetype index);
    void drillChosen(holecard::Drill drill);
    void listWanted();
    void pocketCardWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeButtons();
    void take(Action action);
    void answer(int index);
    void goOn();
    void correct(const QString& words);
    void carryOn();
    void save();
    void refresh();
    void showProgress();
    void showButtons(const LessonStep& step);
    void say(const QString& words, const QColor& colour);
    void showScore();

    Store* m_store;
    QString m_person;
    qsizetype m_index;
    qsizetype m_lessonCount;
    /// The lessons after it are about other games.
    qsizetype m_testIndex;
    LessonRun m_run;
    /// While a wrong move is explained, the felt stays as it was. It is empty until the words are ready.
    std::optional<QString> m_correction;
    /// Held back until the learner has seen how the last one ended.
    std::vector<Event> m_nextRound;
    bool m_lastWasRight = false;
    BackgroundJob m_explaining;

    Spotlight* m_spotlight;
    QLabel* m_place;
    Pips* m_pips;
    QLabel* m_words;
    QStackedLayout* m_controls;
    QList<BarButton*> m_answers;
    BarButton* m_next = nullptr;
    BarButton* m_drill = nullptr;
};

} // namespace holecard
