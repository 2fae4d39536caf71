#pragma once

#include "coach/advice.h"
#include "common/round_words.h"
#include "course/lesson.h"
#include "game/event.h"

#include <map>
#include <memory>
#include <vector>

namespace holecard {

class Game;

struct LessonPlace {
    int step = 0;
    /// What was chosen at each step of a test that was missed.
    std::map<int, Action> misses;

    friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

/// Plays any lesson, on a table of its own.
class LessonRun {
public:
    /// Deals the round of that place, and plays it up to there.
    explicit LessonRun(Lesson lesson, LessonPlace place = {}, QString person = defaultName);
    ~LessonRun();
    Q_DISABLE_COPY_MOVE(LessonRun)

    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const LessonPlace& place() const { return m_place; }
    [[nodiscard]] bool isOver() const { return m_place.step == m_lesson.steps.size(); }
    /// The last one, once it is over.
    [[nodiscard]] const LessonStep& step() const;
    [[nodiscard]] const TableView& view() const { return m_view; }

    /// From a step that is only read.
    void goOn();
    /// Each is false if it is wrong. A wrong play is not made: a lesson deals its round again, and a test goes on.
    bool play(Action action);
    bool answer(int index);

    /// Those since the last call.
    std::vector<Event> takeEvents();

private:
    void dealUpToPlace();
    void deal(const LessonStep& step);
    void collectEvents();

    Lesson m_lesson;
    LessonPlace m_place;
    QString m_person;
    std::unique_ptr<Game> m_game;
    int m_cardsPlayed = 0;
    TableView m_view;
    std::vector<Event> m_events;
};

/// For a step that waits for a play. It analyses the hand, which takes a moment.
Advice adviceAt(const Lesson& lesson, int step);

} // namespace holecard
