#include "contests/daily_shoe.h"
#include "contests/tour.h"
#include "contests/tournament.h"
#include "desktop/contests/calendar.h"
#include "desktop/widgets/figure.h"
#include "progress/track_record.h"
#include "support/contest_playing.h"
#include "support/printers.h"
#include "support/saved_table.h"
#include "support/waiting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <gmock/gmock.h>

namespace holecard::test {
namespace {

void startTournamentOfThree(TestWindow& window) {
    window.choose("game-friends");
    window.click("add-player");
    window.pick("rounds", "Rounds: 5");
    window.fill("seed", "friends");
    window.click("start");
}

TEST(DailyScreen, ScoresTheFirstTryAndCopiesItsResult) {
    TestWindow window("");
    const TableView own = window.core();
    window.choose("game-daily");
    const QDate day = window.window().findChild<Calendar*>()->day();
    window.press(Qt::Key_Return);
    EXPECT_FALSE(window.widget("bet").isVisible() || window.widget("hint").isVisible());
    playContest(window, Habit::Steady);
    EXPECT_EQ(window.textOf("figure-0"), "20 of 20");
    EXPECT_EQ(window.textOf("figure-1"), window.textOf("figure-2"));
    window.click("copy");
    EXPECT_EQ(QGuiApplication::clipboard()->text().count(u'✅'), dailyRounds);

    finishBackgroundWork();
    const TrackRecord record = savedTrackRecord(window.store(), "P1");
    EXPECT_GT(record.longestRun, 10);

    window.click("again");
    playContest(window, Habit::CopiesTheDealer);
    window.click("cancel");
    QCoreApplication::processEvents();
    EXPECT_EQ(window.textOf("standing"), "You played 20 of the 20 rounds without a mistake.");
    EXPECT_TRUE(dailyScores(window.store(), "P1") == (QMap<QDate, int>{{day, dailyRounds}}));
    window.click("play");
    contestAtRest(window);
    finishBackgroundWork();
    EXPECT_TRUE(savedTrackRecord(window.store(), "P1") == record) << "a day counts once";
    EXPECT_EQ(window.core(), own);
}

TEST(DailyScreen, APastDayIsPlayedAndResumedButNoneThatIsToCome) {
    const QTemporaryDir folder;
    const auto openLastMonth = [](TestWindow& window) {
        window.choose("game-daily");
        EXPECT_FALSE(window.widget("later").isEnabled());
        window.click("earlier");
        window.click("day-15");
    };
    TableView left;
    {
        TestWindow window(setupFor("", {}), Speed::Instant, folder.path());
        openLastMonth(window);
        window.click("play");
        playContest(window, Habit::Steady, 7);
        left = contestAtRest(window).view().table;
    }
    TestWindow window(std::nullopt, Speed::Instant, folder.path());
    openLastMonth(window);
    EXPECT_EQ(window.textOf("play"), "Go On");
    window.click("play");
    EXPECT_EQ(contestAtRest(window).view().table, left);
}

TEST(DailyScreen, TheCalendarIsWalkedByTheArrowKeys) {
    TestWindow window("");
    window.choose("game-daily");
    window.click("earlier");
    window.click("day-15");
    const Calendar& calendar = *window.window().findChild<Calendar*>();
    const QDate first = calendar.day();
    window.widget("day-15").setFocus();
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Right);
    EXPECT_EQ(calendar.day(), first.addDays(8));
}

TEST(TourScreen, AnEventAgainstTheComputersEarnsStarsAndLeadsToTheNextStop) {
    TestWindow window("", {}, Speed::Fast);
    const TableView own = window.core();
    window.choose("game-tour");
    window.press(Qt::Key_Return);
    EXPECT_EQ(contestAtRest(window).view().bets.front(), chips(10)) << "the timid one has bet";
    EXPECT_THAT(window.widget<Figure>("standings").textForm(),
                ElementsAre("Place 1: Mabel, 1000; With 10 at stake; Takes no risk; Has the button",
                            "Place 1: P1, 1000", "Place 1: Otis, 1000; Copies the dealer", testing::_));
    playContest(window, Habit::Steady);
    EXPECT_THAT(window.widget<Figure>("stars-won").textForm().last().toStdString(),
                testing::StartsWith("No mistake: earned"));
    EXPECT_TRUE(savedStars(window.store(), tourStops().front(), "P1").flawless);
    window.click("next-stop");
    EXPECT_EQ(window.textOf("heading"), "Tour: Vegas Strip");
    EXPECT_EQ(window.core(), own);
}

TEST(Friends, EachBetsInTurnInATournamentThatIsResumedAndWon) {
    const QTemporaryDir folder;
    {
        TestWindow window(setupFor("", {}), Speed::Instant, folder.path());
        startTournamentOfThree(window);
        EXPECT_EQ(window.textOf("message"), "P1: Set your bet, and place it.");
        window.type("3 b9999 ");
        EXPECT_THAT(window.textOf("message").toStdString(), HasSubstr("500"));
        window.type("75 ");
        EXPECT_EQ(contestAtRest(window).view().bets, chips({30, 75, 0}));
    }
    TestWindow window(std::nullopt, Speed::Instant, folder.path());
    window.choose("game-friends");
    window.click("resume");
    EXPECT_EQ(window.textOf("message"), "Player 3: Set your bet, and place it.");
    playContest(window, Habit::Steady);
    EXPECT_THAT(window.textOf("heading").toStdString(), testing::EndsWith(" wins the tournament"));
    EXPECT_EQ(window.rowsOf("standings").size(), 3U);
    EXPECT_EQ(window.widget<Figure>("plot").textForm().size(), 6);
    EXPECT_FALSE(savedContest(window.store(), tournamentSetting));
    EXPECT_EQ(window.core().players.size(), 1U);
}

TEST(Friends, ATournamentOfOneIsRefusedWithTheCause) {
    TestWindow window("");
    window.choose("game-friends");
    window.click("remove-2");
    window.click("start");
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("two players or more"));
}

TEST(Friends, ThePartyMatchOffersEqualChipsAndAnOpenGameKeepsEachOnesOwn) {
    TestWindow window(realGame({.preset = "downtown", .bankrolls = {100, 345}}));
    window.choose("game-friends");
    window.click("kind-2");
    window.click("kind-1");
    window.click("start");
    EXPECT_EQ(window.core().rules, presetNamed("downtown")->rules);
    EXPECT_EQ(window.core().players[0].bankroll, chips(100));
    window.choose("game-friends");
    window.click("kind-2");
    window.click("start");
    EXPECT_TRUE(window.core().bank);
    EXPECT_THAT(window.core().players, testing::Each(testing::Field(&PlayerView::bankroll, chips(345))));
}

TEST(Friends, ChipsAreMadeEqualOnlyOnceTheRoundThatWasOpenIsSettled) {
    // A hand below 17 cannot push, so standing it changes the chips.
    TestWindow window(realGame({.bankrolls = {2000}}));
    for (window.type(" ");
         window.core().offer || !window.core().isInRound() || window.core().seats[0].hands[0].total.value > 16;) {
        window.type("ns ");
    }
    window.choose("game-friends");
    window.click("kind-2");
    window.click("start");
    ASSERT_THAT(window.core().players, testing::SizeIs(2));
    EXPECT_EQ(window.core().players[0].bankroll, window.core().players[1].bankroll);
}

TEST(Friends, AtAnyTableEachPersonPlacesTheirOwnBet) {
    TestWindow window("T T T 9 9 9 9 9", {.bankrolls = {100, 100, 100}});
    EXPECT_EQ(window.textOf("deal"), "Place Bet");
    window.type("3 2 ");
    EXPECT_EQ(window.textOf("message") + u' ' + window.textOf("deal"), "P3: Set your bet, and place it. Deal");

    window.press(Qt::Key_Right);
    window.type("1");
    window.press(Qt::Key_Left);
    window.type(" ");
    EXPECT_FALSE(window.core().isInRound()) << "a bet that was changed must be placed again";
    window.type(" ");
    EXPECT_EQ(window.core().lastBets, chips({30, 11, 5}));
    window.type("sss");
    EXPECT_TRUE(window.textOf("message").startsWith("P1: "));
}

TEST(Friends, ADoubleClickPlacesOnlyOnePersonsBet) {
    TestWindow window("", {.bankrolls = {100, 100, 100}});
    window.doubleClickAt(window.centreOf("deal"));
    EXPECT_TRUE(window.textOf("message").startsWith("P2: "));
    window.choose("game-friends");
    window.click("start");
    window.doubleClickAt(window.centreOf("deal"));
    EXPECT_EQ(contestAtRest(window).view().bettor, 1U);
}

TEST(Friends, TheirNamesAreOfferedAgainAndReturnGoesOnWithTheirTournament) {
    TestWindow window("");
    window.choose("game-friends");
    window.fill("name-2", "Bob");
    window.click("start");
    window.type("3 ");
    window.press(Qt::Key_Escape);
    window.choose("game-friends");
    EXPECT_EQ(window.textOf("name-2"), "Bob");
    window.press(Qt::Key_Return);
    EXPECT_EQ(contestAtRest(window).view().bets, chips({30, 0}));
}

TEST(TourScreen, HelpIsForItsRoomTheCoachIsSilentAndItWaitsWhileItIsCovered) {
    TestWindow window("", {}, Speed::Fast);
    window.choose("game-tour");
    window.click("stop-6");
    const Contest& event = contestAtRest(window);
    EXPECT_FALSE(window.window().findChild<QAction*>("coach-large-chart")->isEnabled());
    window.type(" ");
    const QString moves = event.movesText();
    window.choose("help-play");
    EXPECT_THAT(window.textOf("rules-in-brief").toStdString(), HasSubstr("No hole card"));
    TestWindow::clock().pass(std::chrono::seconds(2));
    EXPECT_EQ(event.movesText(), moves);
    window.press(Qt::Key_Escape);
    EXPECT_NE(contestAtRest(window).movesText(), moves);
}

} // namespace
} // namespace holecard::test
