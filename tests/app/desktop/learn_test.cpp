#include "course/course_progress.h"
#include "desktop/coach/paper_screen.h"
#include "desktop/learn/spotlight.h"
#include "desktop/widgets/announcer.h"
#include "support/contest_playing.h"
#include "support/printers.h"
#include "support/waiting.h"

#include <QFileInfo>
#include <QListWidget>
#include <gmock/gmock.h>

namespace holecard::test {
namespace {

void openLesson(TestWindow& window, const QString& key) {
    window.choose("learn-open");
    window.click("lessons");
    window.click("lesson-" + key);
}

TEST(Learn, OneClickOpensTheFirstLessonAndReturnAloneReachesAHand) {
    TestWindow window("");
    EXPECT_TRUE(window.widget("deal").isEnabled());
    window.click("learn");
    EXPECT_EQ(window.textOf("place"), "Lesson 1 of 15, step 1 of 10");
    EXPECT_FALSE(window.widget<Spotlight>("spotlight").litArea().isEmpty());
    for (int press = 0; press < 10; ++press) {
        window.press(Qt::Key_Return);
    }
    EXPECT_TRUE(window.widget("stand").isVisible() && window.widget("stand").isEnabled());
    EXPECT_THAT(announcedIn(*TestWindow::front()), Contains(window.textOf("words")));
    EXPECT_EQ(window.core().roundsSettled, 0) << "the player's own game is left alone";
}

TEST(Learn, TheInvitationStandsUntilItIsWavedAwayOrALessonIsDone) {
    const QTemporaryDir folder;
    {
        TestWindow window(setupFor("", {}), Speed::Instant, folder.path());
        window.click("wave-away");
        EXPECT_FALSE(window.widget("learn").isVisible());
    }
    EXPECT_FALSE(TestWindow(std::nullopt, Speed::Instant, folder.path()).widget("learn").isVisible());

    TestWindow window("");
    window.click("learn");
    const Lesson first = course().first();
    for (const LessonStep& step : first.steps) {
        takeStep(window, step);
    }
    EXPECT_EQ(window.textOf("heading"), "Hit and Stand");
    window.press(Qt::Key_Escape);
    EXPECT_FALSE(window.widget("learn").isVisible());
}

TEST(Learn, AWrongMoveIsExplainedAndDealtAgain) {
    TestWindow window("");
    openLesson(window, "stiff-hands");
    window.type(" h");
    finishBackgroundWork();
    EXPECT_THAT(
        window.textOf("words").toStdString(),
        testing::StartsWith("Not quite. Stand on 13 to 16 against 2 to 6: the dealer busts about four times in ten"));
    window.click("next");
    EXPECT_THAT(window.textOf("place").toStdString(), HasSubstr("step 2 "));
    window.click("stand");
    EXPECT_THAT(window.textOf("words").toStdString(), testing::StartsWith("So 14 can win."));
}

TEST(Learn, AResultStaysUntilItIsReadAndAWrongSplitIsAnsweredAsOne) {
    TestWindow window("");
    openLesson(window, "splitting");
    window.type("pss p");
    EXPECT_EQ(window.textOf("words"), "That was the right play.");
    EXPECT_TRUE(window.widget("hand-1-2").isVisible());
    EXPECT_THAT(window.textOf("place").toStdString(), HasSubstr("step 5 "));
    window.type(" p");
    finishBackgroundWork();
    EXPECT_THAT(window.textOf("words").toStdString(), testing::EndsWith(": two hands would do worse than this one."));
}

TEST(Learn, TheWholeCourseIsPlayedByItsKeysAndEndsInAScoreAndAPocketCard) {
    TestWindow window("");
    window.click("learn");
    for (const Lesson& lesson : course()) {
        for (const LessonStep& step : lesson.steps) {
            ASSERT_THAT(window.textOf("words").toStdString(), testing::EndsWith(step.words.toStdString()));
            if (lesson.isTest && step.play == Action::Surrender) {
                window.type("s");
                finishBackgroundWork();
                window.type(" ");
            } else {
                takeStep(window, step);
            }
        }
    }
    finishBackgroundWork();
    EXPECT_EQ(window.textOf("heading") + ": " + window.textOf("figure-0"), "You Passed: 29 of 30");
    EXPECT_TRUE(window.widget("medal").isVisible());
    EXPECT_THAT(window.widget<QListWidget>("misses").item(0)->text().toStdString(),
                HasSubstr("Surrender 16 against 9"));
    EXPECT_EQ(savedCourse(window.store(), "P1").done.size(), 16);

    window.click("pocket-card");
    finishBackgroundWork();
    const QTemporaryDir folder;
    dynamic_cast<PaperScreen&>(*TestWindow::front()).savePdf(folder.filePath("card.pdf"));
    EXPECT_GT(QFileInfo(folder.filePath("card.pdf")).size(), 10'000);
}

TEST(Learn, ALessonGoesOnWhereItWasAndEachPersonHasTheirOwnPlace) {
    const QTemporaryDir folder;
    {
        TestWindow window(setupFor("", {.bankrolls = {100, 100}}), Speed::Instant, folder.path());
        window.click("learn");
        window.type("   s");
    }
    TestWindow window(std::nullopt, Speed::Instant, folder.path());
    window.click("learn");
    EXPECT_THAT(window.textOf("place").toStdString(), HasSubstr("step 5 "));
    window.click("lessons");
    window.pick("person", "P2");
    window.click("lesson-aim");
    EXPECT_THAT(window.textOf("place").toStdString(), HasSubstr("step 1 "));
}

} // namespace
} // namespace holecard::test
