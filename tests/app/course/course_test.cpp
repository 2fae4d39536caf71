#include "coach/chart_cache.h"
#include "course/course_progress.h"
#include "course/lesson_run.h"
#include "support/paths.h"
#include "support/printers.h"
#include "support/saved_table.h"

#include <QFile>
#include <QRegularExpression>
#include <gmock/gmock.h>

#include <set>

namespace holecard::test {
namespace {

Lesson lessonNamed(const QString& key) {
    const QList<Lesson> lessons = allLessons();
    return *std::ranges::find(lessons, key, &Lesson::key);
}

void takeStep(LessonRun& run) {
    const LessonStep step = run.step();
    if (step.play) {
        EXPECT_TRUE(run.play(*step.play));
    } else if (!step.answers.isEmpty()) {
        EXPECT_TRUE(run.answer(step.rightAnswer));
    } else {
        run.goOn();
    }
}

/// What each round of a lesson that is settled comes to.
std::vector<double> resultsOf(const QString& key) {
    std::vector<double> results;
    for (LessonRun run(lessonNamed(key)); !run.isOver(); takeStep(run)) {
        for (const Event& event : run.takeEvents()) {
            if (event.kind == EventKind::RoundSettled) {
                results.push_back(event.view.seats[0].net.value_or(Money()).inChips());
            }
        }
    }
    return results;
}

TEST(Course, EachPlayThatALessonAsksForIsLegalAndTheBestByTheOdds) {
    int plays = 0;
    for (const Lesson& lesson : allLessons()) {
        for (LessonRun run(lesson); !run.isOver(); takeStep(run)) {
            SCOPED_TRACE(lesson.key.toStdString() + ", step " + std::to_string(run.place().step + 1));
            if (const std::optional<Action> play = run.step().play) {
                ASSERT_TRUE(run.view().allows(*play));
                const Advice advice = adviceAt(lesson, run.place().step);
                EXPECT_EQ(*play, advice.basic);
                EXPECT_LT(advice.costOf(*play, Standard::Perfect), 0.001);
                ++plays;
            }
        }
    }
    EXPECT_GT(plays, 80);
}

TEST(Course, TheRoundsEndAsTheLessonsSay) {
    EXPECT_THAT(resultsOf("aim"), ElementsAre(10, 10, 0));
    EXPECT_THAT(resultsOf("hit-and-stand"), ElementsAre(10, -10, 10));
    EXPECT_THAT(resultsOf("aces"), ElementsAre(10, 10));
    EXPECT_THAT(resultsOf("dealers-rule"), ElementsAre(10, 10));
    EXPECT_THAT(resultsOf("blackjack"), ElementsAre(15, 12, -10, 10));
    EXPECT_THAT(resultsOf("stiff-hands"), ElementsAre(10, 10, -10, 10, 10, 10));
    EXPECT_THAT(resultsOf("doubling"), ElementsAre(20, -20, 10, 20));
    EXPECT_THAT(resultsOf("splitting"), ElementsAre(20, 20, 10, 20, 10));
    EXPECT_THAT(resultsOf("soft-hands"), ElementsAre(10, 20, 10, 10));
    EXPECT_THAT(resultsOf("insurance"), ElementsAre(10, 15, -5, 10));
    EXPECT_THAT(resultsOf("spanish"), ElementsAre(10, 20, -10));
    EXPECT_THAT(resultsOf("free-double"), ElementsAre(20, 0));
    EXPECT_THAT(resultsOf("swap"), ElementsAre(30));
    EXPECT_THAT(resultsOf("double-exposure"), ElementsAre(10, 20));
    EXPECT_THAT(resultsOf("london"), ElementsAre(-10, 70));
}

TEST(Course, TheEdgesThatItQuotesAreThoseOfItsTables) {
    EXPECT_NEAR(chartFor(presetNamed("vegas-strip")->rules)->houseEdge(), 0.004, 0.0005);
    EXPECT_NEAR(chartFor(presetNamed("single-deck")->rules)->houseEdge(), 0.015, 0.0005);
    EXPECT_NEAR(chartFor(presetNamed("free-double")->rules)->houseEdge(), 0.01, 0.0005);
    EXPECT_NEAR(chartFor(presetNamed("london")->rules)->houseEdge(), 0.005, 0.0005);
}

TEST(Course, NoStepHasMoreThanTwoSentencesAndEachPictureAndClueIsThere) {
    std::set<QString> keys;
    for (const Lesson& lesson : allLessons()) {
        EXPECT_TRUE(keys.insert(lesson.key).second);
        for (const LessonStep& step : lesson.steps) {
            SCOPED_TRACE(step.words.toStdString());
            EXPECT_THAT(step.words.count(QRegularExpression("[.?!]( |$)")), testing::AnyOf(1, 2));
            EXPECT_TRUE(step.picture.isEmpty() ||
                        QFile::exists(sourceFile("resources/signals/" + step.picture + ".png")));
            EXPECT_TRUE(step.answers.isEmpty() || !step.clue.isEmpty());
        }
    }
    EXPECT_EQ(keys.size(), 21U);
    EXPECT_EQ(finalTest().steps.size(), 30);
}

TEST(Course, ALessonIsTakenUpAtAnyStepWithTheSameCards) {
    for (const Lesson& lesson : allLessons()) {
        for (LessonRun run(lesson); !run.isOver(); takeStep(run)) {
            const LessonRun resumed(lesson, run.place());
            EXPECT_EQ(resumed.view().seats, run.view().seats);
            EXPECT_EQ(resumed.view().dealer, run.view().dealer);
        }
    }
}

TEST(Course, AWrongPlayIsDealtAgainAndCostsNoChips) {
    LessonRun run(lessonNamed("hit-and-stand"), {.step = 2});
    const TableView before = run.view();
    run.takeEvents();
    EXPECT_FALSE(run.play(Action::Hit));
    EXPECT_EQ(run.place().step, 2);
    EXPECT_EQ(run.view(), before);
    EXPECT_EQ(run.takeEvents().front().kind, EventKind::RoundStarted);
}

TEST(Course, TheTestIsPassedWithTwentyFourAndKeepsItsBestScore) {
    const auto takeWith = [](CourseProgress& progress, int misses) {
        LessonRun test(finalTest());
        for (; !test.isOver(); progress.note(test)) {
            const Action right = test.step().play.value_or(Action::Hit);
            const Action wrong = right == Action::Hit ? Action::Stand : Action::Hit;
            test.play(test.place().step < misses ? wrong : right);
        }
    };
    CourseProgress progress;
    takeWith(progress, 7);
    EXPECT_THAT(progress.done, IsEmpty());
    EXPECT_EQ(progress.bestScore, 23);
    takeWith(progress, 6);
    EXPECT_THAT(progress.done, ElementsAre("test"));
    takeWith(progress, 9);
    EXPECT_EQ(progress.bestScore, 24);
}

TEST(Course, EachPersonHasTheirOwnProgress) {
    const GameFolder folder;
    const CourseProgress progress{.done = {"aim"},
                                  .places = {{"test", {.step = 4, .misses = {{2, Action::Hit}}}}},
                                  .bestScore = 12,
                                  .wavedAway = true};
    {
        Store store(folder.path());
        saveCourse(store, "Ann", progress);
    }
    const Store store(folder.path());
    EXPECT_TRUE(savedCourse(store, "Ann") == progress);
    EXPECT_TRUE(savedCourse(store, "Bob") == CourseProgress());
}

} // namespace
} // namespace holecard::test
