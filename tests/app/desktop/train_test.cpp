#include "common/counting_words.h"
#include "desktop/widgets/figure.h"
#include "desktop/widgets/keys.h"
#include "drills/drill_progress.h"
#include "store/training_settings.h"
#include "strategy/basic_player.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QTableWidget>

#include <cmath>

namespace holecard::test {
namespace {

std::string settledText(const TestWindow& table, const QString& widget) {
    finishBackgroundWork();
    finishBackgroundWork();
    return table.widget(widget).isVisible() ? table.textOf(widget).toStdString() : "";
}

const TableView& drillsTable() {
    return TestWindow::front()->findChild<FeltView*>()->player().moment().view;
}

void answer(TestWindow& table, double number) {
    table.type(QString::number(number));
    table.press(Qt::Key_Return);
}

TEST(Train, TheCountIsShownOnlyOnRequestAndLeavesOutTheHoleCard) {
    TestWindow table("2 5 3 K", {.set = "decks=1"});
    table.click("deal");
    EXPECT_EQ(settledText(table, "count"), "");
    table.choose("train-show-count");
    EXPECT_EQ(settledText(table, "count"), "Hi-Lo running +3\nDecks left 0.94\nTrue count +3");
    table.choose("train-counting");
    table.pick("system", "Wong Halves");
    table.click("page-1");
    table.pick("judging", "To a whole deck");
    table.click("keep");
    EXPECT_EQ(settledText(table, "count"), "Wong Halves running +3\nDecks left 1\nTrue count +3");
}

TEST(Train, AnUnbalancedCountHasNoTrueCountToRound) {
    TestWindow table("");
    table.choose("train-counting");
    table.pick("system", "KO");
    EXPECT_FALSE(table.widget("rounding").isEnabled());
    table.pick("system", "Hi-Lo");
    EXPECT_TRUE(table.widget("rounding").isEnabled());
}

TEST(Train, TagsThatMakeNoSenseAreNotKept) {
    TestWindow table("");
    table.choose("train-counting");
    table.fill("tag-10", "x");
    table.click("keep");
    EXPECT_THAT(settledText(table, "news"), HasSubstr("Tag of 10 needs a number"));
    table.fill("tag-10", "1");
    table.click("keep");
    EXPECT_THAT(settledText(table, "news"), HasSubstr("add up to 32"));
    EXPECT_TRUE(savedTraining(table.store()) == Training());
}

TEST(Train, TotalsAreHiddenUntilTheRoundIsSettled) {
    TestWindow table("T 7 9 T");
    table.choose("train-hide-totals");
    table.click("deal");
    EXPECT_EQ(table.tag().total, "?");
    table.click("stand");
    EXPECT_EQ(table.tag().total, "19");
}

TEST(Train, TheCountIsAskedForBetweenRounds) {
    TestWindow table("T T T T  T T T 9");
    table.choose("train-ask-count");
    for (int round = 0; round < 2; ++round) {
        ASSERT_EQ(TestWindow::front(), nullptr);
        table.click("deal");
        table.click("stand");
    }
    ASSERT_NE(TestWindow::front(), nullptr);
    answer(table, -6);
    EXPECT_THAT(settledText(table, "coach-note"), HasSubstr("No: the running count is −7."));
}

TEST(Train, ABetIsGradedByTheCountBeforeItsCards) {
    TestWindow table("2 6 3 5 6  T 7 T T", {.set = "decks=1"});
    table.choose("train-ramp");
    table.fill("bet-4", "20");
    table.click("keep");
    table.choose("train-grade-bets");
    table.click("deal");
    EXPECT_EQ(settledText(table, "coach-note"), "");
    table.click("stand");
    table.click("deal");
    EXPECT_EQ(settledText(table, "coach-note"),
              "At a count of +5 your ramp bets 100, and you bet 5. Bets by the ramp: 1 of 2.");
}

TEST(Train, TheCoachGoesByAnIndexAsThePlayerHasEditedIt) {
    TestWindow table("T T 6 7");
    table.choose("coach-indices");
    table.click("deal");
    table.click("hint");
    EXPECT_THAT(settledText(table, "coach-note"), HasSubstr("at a count of −1 is Hit"));
    table.choose("train-indices");
    finishBackgroundWork();
    ASSERT_THAT(table.rowsOf("plays").at(1), testing::StartsWith("Hard 16 against 10 | Stand from"));
    auto& plays = table.widget<QTableWidget>("plays");
    plays.setFocus();
    plays.setCurrentCell(1, 2);
    table.type("-1");
    table.click("keep");
    table.click("hint");
    EXPECT_EQ(settledText(table, "coach-note"),
              "Your play at a count of −1 is Stand: the index is “Stand from −1 up”.");
}

TEST(Train, TheMeasuresOfASystemFollowItsTags) {
    TestWindow table("");
    table.choose("train-counting");
    EXPECT_THAT(settledText(table, "measures"), HasSubstr("Insurance correlation 0.76"));
    EXPECT_EQ(settledText(table, "effect-A"), "−0.60");
    table.fill("tag-7", "1");
    EXPECT_THAT(settledText(table, "measures"), HasSubstr("Insurance correlation 0.78"));
}

TEST(Train, ThePocketCardHasTheTagsTheRampAndTheIndexPlays) {
    TestWindow table("", {.set = "surrender=late"});
    table.choose("train-card");
    finishBackgroundWork();
    EXPECT_THAT(table.widget<Canvas>("card").textForm().join(u'\n').toStdString(),
                testing::AllOf(HasSubstr("−1 for 10, A"), HasSubstr("5, then 10 from +2"),
                               HasSubstr("Hard 16 against 10, if you may not surrender: Stand from 0 up")));
}

TEST(Train, ASetOfHandsIsPlayedByKeysAndSaved) {
    TestWindow table("");
    const Chart chart({});
    table.choose("train-drill-1");
    for (int hand = 0; hand < 20; ++hand) {
        ASSERT_EQ(settledText(table, "prompt"), "What does basic strategy say?");
        const Action right = basicAction(drillsTable(), chart);
        if (hand == 0) {
            table.press(right == Action::Hit ? Qt::Key_S : Qt::Key_H);
            EXPECT_EQ(settledText(table, "prompt"), "This one will come back.");
            table.press(Qt::Key_Space);
        } else {
            table.press(keyFor(right));
        }
    }
    const DrillProgress progress = savedProgress(table.store(), Drill::Soft, "P1");
    ASSERT_EQ(progress.sets.size(), 1U);
    EXPECT_EQ(progress.sets[0].right, 19);
    EXPECT_LT(progress.repetition.memories.size(), 20U) << "the miss came back";
    EXPECT_EQ(settledText(table, "figure-0"), "19 of 20");
    EXPECT_EQ(table.widget<QListWidget>("misses").count(), 1);
    table.press(Qt::Key_Return);
    EXPECT_EQ(TestWindow::front()->accessibleName(), "Pairs");
    table.choose("train-drill-1");
    table.click("progress");
    EXPECT_EQ(settledText(table, "last-set"), "19 of 20");
}

TEST(Train, ADeckIsCountedDownByKeys) {
    TestWindow table("");
    table.choose("train-drill-3");
    int halves = 0;
    for (int turn = 0; turn <= 24; ++turn) {
        table.press(Qt::Key_Space);
        for (const Card card : drillsTable().seats.at(0).hands.at(0).cards) {
            halves += CountingMethod().tags.halves.at(kindOf(card.rank));
        }
    }
    answer(table, halves / 2.0);
    EXPECT_EQ(savedProgress(table.store(), Drill::Countdown, "P1").sets.at(0).right, 1);
}

TEST(Train, ATrayIsJudgedAndDividedByKeys) {
    TestWindow table("");
    table.choose("train-drill-4");
    table.press(Qt::Key_Return);
    EXPECT_THAT(settledText(table, "news"), HasSubstr("Type a number"));
    const double decks = std::round(drillsTable().shoe.cardsLeft / 26.0) / 2;
    answer(table, decks);
    const QString running = QRegularExpression(R"(is (\S+)\.)").match(table.textOf("prompt")).captured(1);
    answer(table, std::floor(typedNumber(running).value() / decks));
    EXPECT_THAT(settledText(table, "score"), HasSubstr("1 right of 1"));
}

TEST(Train, TheSimulatorAnswersAndOtherBetsNeedNoNewRun) {
    TestWindow table("", {.set = "decks=1"});
    table.choose("train-simulator");
    table.pick("rounds", "1 million");
    table.pick("play", "Basic strategy");
    table.click("page-1");
    table.fill("bankroll", "3000");
    table.click("run");
    EXPECT_THAT(settledText(table, "answer"), testing::AllOf(HasSubstr("This earns"), HasSubstr("needs a bankroll")));
    EXPECT_THAT(table.rowsOf("figures"), Contains("Rounds | 1000000"));
    table.click("keep-ramp");
    EXPECT_EQ(savedTraining(table.store()).planAt({}).ramp.value().betAt(20), 12);
    table.pick("betting", "Flat");
    EXPECT_EQ(settledText(table, "ramp"), "Bets: 5, flat");
    table.click("page-0");
    table.pick("table", "Six Deck");
    EXPECT_THAT(settledText(table, "answer"), HasSubstr("This loses")) << "another game runs by itself";
}

TEST(Train, RunsAreSavedSideBySideAndPlottedByDepth) {
    TestWindow table("", {.set = "decks=1"});
    table.choose("train-simulator");
    table.pick("rounds", "1 million");
    table.pick("play", "Basic strategy");
    table.click("run");
    finishBackgroundWork();
    table.click("view-4");
    table.click("save-run");
    table.click("page-1");
    table.fill("two-hands", "2");
    table.click("page-3");
    table.fill("hours", "10");
    table.press(Qt::Key_Tab);
    EXPECT_THAT(settledText(table, "ramp"), HasSubstr("2\u00a0×"));
    EXPECT_THAT(table.rowsOf("figures").front(), HasSubstr("in 10 h"));
    EXPECT_THAT(table.rowsOf("runs"),
                ElementsAre(HasSubstr("This run"), testing::AllOf(HasSubstr("75% · Hi-Lo"), Not(HasSubstr("×")))));

    table.click("view-3");
    finishBackgroundWork();
    EXPECT_EQ(table.widget<Figure>("depths").textForm().size(), 9);
}

TEST(Train, ASideCountAndAStartOfOnesOwnAreShownAtTheTable) {
    TestWindow table("A 5 A K", {.set = "decks=1"});
    table.choose("train-counting");
    table.pick("system", "Hi-Opt I");
    table.click("page-1");
    table.fill("start", "20");
    table.pick("judging", "To a whole deck");
    table.pick("aces", "Also in a side count, for bets");
    table.click("keep");
    table.choose("train-show-count");
    table.click("deal");
    EXPECT_EQ(settledText(table, "count"),
              "Hi-Opt I running +21\nDecks left 1\nTrue count +1\nAces seen 2\nFor bets −1");

    table.choose("train-counting");
    table.pick("system", "Hi-Lo");
    table.click("keep");
    EXPECT_TRUE(savedTraining(table.store()).method == CountingMethod{.judging = Judging::Whole}) << "they stay behind";
}

TEST(Train, TheSimulatorFollowsThePlayerToAnotherSystemAndTable) {
    TestWindow table("");
    table.choose("train-simulator");
    table.pick("rounds", "1 million");
    table.pick("play", "Basic strategy");
    table.click("run");
    finishBackgroundWork();
    table.choose("train-counting");
    table.pick("system", "KO");
    table.click("keep");
    EXPECT_EQ(table.widget<QComboBox>("system").currentText(), "KO");
    finishBackgroundWork();
    table.press(Qt::Key_Escape);
    table.choose("table-downtown");
    table.choose("train-simulator");
    EXPECT_EQ(table.widget<QComboBox>("table").currentText(), "Downtown");
}

TEST(Train, TimedFlashesTurnTheCardsByThemselves) {
    TestWindow table("");
    table.choose("train-drill-3");
    table.pick("decks", "Decks: 2");
    table.pick("at-a-time", "Cards at a time: 4");
    table.pick("flash", "Flashes of 0.25 s");
    table.click("next");
    EXPECT_EQ(drillsTable().seats.at(0).hands.at(0).cards.size(), 4U);
    table.press(Qt::Key_Space);
    EXPECT_EQ(table.textOf("prompt"), "Cards left: 96");
    const qint64 began = TestWindow::clock().elapsed();
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return table.widget("answer").isVisible(); }));
    EXPECT_NEAR(static_cast<double>(TestWindow::clock().elapsed() - began), 25 * 250, 900);
}

TEST(Train, ALongSimulationCanBeCancelled) {
    TestWindow table("");
    table.choose("train-simulator");
    table.pick("rounds", "1,000 million");
    table.click("run");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.widget("figures").isVisible(); }, patience));
    table.click("run");
    EXPECT_THAT(settledText(table, "ramp"), HasSubstr("Bets: 5"));
    EXPECT_THAT(table.rowsOf("figures"), Not(Contains("Rounds | 1000000000")));
}

} // namespace
} // namespace holecard::test
