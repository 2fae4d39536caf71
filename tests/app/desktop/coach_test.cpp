#include "common/ending_words.h"
#include "desktop/coach/chart_screen.h"
#include "desktop/coach/miss_list.h"
#include "desktop/widgets/figure.h"
#include "grading/grade.h"
#include "support/saved_table.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QAction>
#include <QMenu>

namespace holecard::test {
namespace {

std::string noteOf(const TestWindow& table) {
    finishBackgroundWork();
    return table.widget("coach-note").isVisible() ? table.textOf("coach-note").toStdString() : "";
}

bool comesToSay(const TestWindow& table, const QString& widget, const QString& words) {
    return QTest::qWaitFor([&] { return table.textOf(widget).contains(words); }, patience);
}

TEST(Coach, AtFirstThereIsOnlyTheHintButton) {
    TestWindow table("T 7 6 T");
    table.click("deal");
    EXPECT_EQ(noteOf(table), "");
    EXPECT_FALSE(table.widget("odds").isVisible());
    table.click("hint");
    EXPECT_THAT(noteOf(table), testing::AllOf(testing::StartsWith("Hit 12 to 16 against 7 to ace: "),
                                              testing::EndsWith("On average: Hit −2.04, Stand −2.38.")));
    EXPECT_THAT(table.textOf("message").toStdString(), testing::StartsWith("Hit, Stand"));
    EXPECT_TRUE(table.widget<BarButton>("hit").isAdvised());
    table.click("stand");
    EXPECT_EQ(noteOf(table), "");
    EXPECT_FALSE(table.widget<BarButton>("hit").isAdvised());
}

TEST(Coach, AHintStaysWhenTheChartOrTheOddsAreOpened) {
    TestWindow table("T 7 6 T");
    table.click("deal");
    table.click("hint");
    for (const char* panel : {"show-chart", "show-odds"}) {
        table.click(panel);
        EXPECT_THAT(noteOf(table), testing::StartsWith("Hit 12 to 16")) << panel;
        EXPECT_TRUE(table.widget<BarButton>("hit").isAdvised()) << panel;
    }
}

TEST(Coach, AHintThatComesAfterThePlayIsDropped) {
    TestWindow table("2 7 3 T 4");
    table.click("deal");
    table.press(Qt::Key_Question);
    table.press(Qt::Key_H);
    EXPECT_EQ(noteOf(table), "");
}

TEST(Coach, ExplainsAMistakeUntilTheNextDeal) {
    TestWindow table("T 7 6 T  T 7 T T");
    table.choose("coach-explain");
    table.click("deal");
    table.click("stand");
    EXPECT_THAT(noteOf(table), HasSubstr("Standing costs 0.34 of your 5 on average."));
    table.click("deal");
    EXPECT_EQ(noteOf(table), "");
    table.click("stand");
    EXPECT_EQ(noteOf(table), "");
}

TEST(Coach, AVerdictOverTheNextDecisionNamesTheHandThatItIsAbout) {
    TestWindow table("5 6 6 T 9");
    table.choose("coach-explain");
    table.click("deal");
    table.click("hit");
    EXPECT_THAT(noteOf(table),
                testing::AllOf(testing::StartsWith("Your last play (Hard 11 against 6): Double 11 against"),
                               HasSubstr("Hitting costs")));
}

TEST(Coach, EvenMoneyIsWeighedAgainstTheWholeHand) {
    TestWindow table("A A T 5");
    table.click("deal");
    table.click("hint");
    // A blackjack wins 7.50 unless the hole card is one of 95 tens in 309.
    EXPECT_THAT(noteOf(table), testing::AllOf(testing::StartsWith("Decline even money"),
                                              testing::EndsWith("On average: No +5.19, Yes +5.00.")));
}

TEST(Coach, AmongSeveralPeopleAVerdictNamesWhosePlayItWas) {
    GameSetup setup = setupFor("T T 7 6 9 T", {.bankrolls = {100, 100}});
    setup.rules.betting = false;
    setup.players[0].name = "Ann";
    TestWindow table(setup);
    table.choose("coach-explain");
    table.click("deal");
    table.click("stand");
    EXPECT_THAT(noteOf(table), testing::StartsWith("Ann's last play (Hard 16 against 7): Hit 12 to 16"));
}

TEST(Coach, WarnsOnceAndThenLetsThePlayThrough) {
    TestWindow table("T A 6 7");
    table.choose("coach-warn");
    table.click("deal");
    table.click("insure");
    EXPECT_THAT(noteOf(table), HasSubstr("Insuring costs"));
    EXPECT_EQ(table.core().phase, Phase::Insurance);
    table.click("decline");
    table.click("stand");
    EXPECT_THAT(noteOf(table), HasSubstr("Choose Stand again"));
    EXPECT_EQ(table.core().phase, Phase::Playing);
    table.click("stand");
    EXPECT_EQ(table.core().roundsSettled, 1);
}

TEST(Coach, TheLiveOddsFollowTheHandAndTheSettingsAreKept) {
    const GameFolder folder;
    {
        TestWindow table(setupFor("2 7 4 T T", {}), Speed::Instant, folder.path());
        table.choose("coach-odds");
        table.choose("coach-perfect");
        table.click("deal");
        table.click("hit");
    }
    const TestWindow table(std::nullopt, Speed::Instant, folder.path());
    finishBackgroundWork();
    EXPECT_TRUE(table.widget("odds").isVisible());
    EXPECT_THAT(table.widget("odds").accessibleDescription().toStdString(),
                testing::AllOf(testing::StartsWith("Hard 16 against 7\nHit −2."), HasSubstr("Dealer Bust: 26%")));
    EXPECT_TRUE(table.felt().window()->findChild<QAction*>("coach-perfect")->isChecked());
}

TEST(Coach, TheOddsListTheCardsLeftAndCountTheHoleCardAmongThem) {
    TestWindow table("5 5 5 T", {.set = "decks=1"});
    table.click("show-odds");
    table.click("deal");
    finishBackgroundWork();
    // Of 49 cards, one is a five and sixteen are tens.
    EXPECT_THAT(
        table.widget<Figure>("odds").textForm().last().toStdString(),
        testing::AllOf(testing::StartsWith("The cards left: "), HasSubstr(" 2% for 5;"), HasSubstr(" 33% for 10;")));
}

TEST(Coach, TheChartMarksTheHandFollowsTheRulesAndSavesAsPdf) {
    TestWindow table("A 4 7 T");
    table.click("deal");
    table.click("show-chart");
    table.click("enlarge");
    ASSERT_TRUE(comesToSay(table, "chart-caption", "Vegas Strip · House edge 0.40%"));
    EXPECT_THAT(
        table.widget<Figure>("chart").textForm(),
        testing::IsSupersetOf({"Soft 18 against 4: Double", "Pairs 8,8: Split",
                               "Hard 12: Hit against 2, 3; Stand against 4, 5, 6; Hit against 7, 8, 9, 10, A"}));

    const GameFolder folder;
    table.window().findChild<ChartScreen*>()->savePdf(folder.filePath("chart.pdf"));
    const QByteArray pdf = contentsOf(folder.filePath("chart.pdf"));
    EXPECT_TRUE(pdf.startsWith("%PDF") && pdf.contains("/FontFile") && pdf.trimmed().endsWith("%%EOF"));
    table.window().findChild<ChartScreen*>()->savePdf(folder.filePath("missing/chart.pdf"));
    EXPECT_THAT(table.textOf("news").toStdString(), HasSubstr("Cannot write"));

    table.choose("table-six-deck");
    table.choose("coach-large-chart");
    EXPECT_TRUE(comesToSay(table, "chart-caption", "House edge 0.62%"));
    EXPECT_EQ(table.widget<Figure>("chart").textForm().first(), "Hard 4–8: Hit") << "no hand is marked";
}

TEST(Coach, ThePickerAndTheEditorShowTheHouseEdge) {
    TestWindow table("");
    const QAction& item = *table.window().findChild<QAction*>("table-six-deck");
    auto& menu = dynamic_cast<QMenu&>(*item.associatedObjects().first());
    menu.popup({});
    EXPECT_TRUE(QTest::qWaitFor([&] { return item.text().contains("0.62%"); }, patience));
    menu.close();
    table.choose("table-edit");
    EXPECT_TRUE(comesToSay(table, "edge", "House edge 0.40%"));
    table.pick("blackjack_pays", "2 to 1");
    EXPECT_TRUE(comesToSay(table, "edge", "Player's edge 1.86%"));
}

TEST(Coach, TheStatisticsExplainALossAndAMistakeCanBePlayedAgain) {
    TestWindow table("T 6 T T T");
    table.click("deal");
    table.click("hit");
    table.choose("history-luck");
    ASSERT_TRUE(comesToSay(table, "verdict", "mistakes"));
    EXPECT_EQ(table.textOf("part-result"), "−5.00");
    EXPECT_EQ(table.textOf("part-edge"), "−0.02");

    table.click("page-3");
    EXPECT_EQ(table.textOf("accuracy"), "Accuracy 0.0%. Right decisions: 0 of 1.");
    EXPECT_THAT(table.rowsOf("mistakes"), ElementsAre(testing::StartsWith("10,10 against 6 | 1 | Hit | Stand | 7.")));
    table.click("play-again");
    table.click("stand");
    EXPECT_TRUE(comesToSay(table, "coach-note", "Right. Stand on 10,10"));
    const FeltView* felt = TestWindow::front()->findChild<FeltView*>();
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return !felt->player().isMoving(); }));
    EXPECT_EQ(felt->player().moment().view.seats.front().net, chips(5));
    EXPECT_EQ(table.core().players.front().bankroll, chips(995));
}

TEST(Coach, HandsThatAreStoodOnLeavingAreNotGraded) {
    const GameFolder folder;
    {
        TestWindow table(setupFor("2 6 3 T 6 T", {}), Speed::Instant, folder.path());
        table.click("deal");
        table.click("hit");
        table.choose("table-six-deck");
    }
    const RoundRecord round = SavedTable(folder.path()).history().at(0).record;
    EXPECT_THAT(round.actions.at(0), ElementsAre(Action::Hit, Action::Stand));
    EXPECT_THAT(gradeRound(round, Chart(round.table.rules)).at(0).decisions,
                ElementsAre(testing::Field(&Decision::chosen, Action::Hit)));
}

TEST(Coach, TheGameIsOverWhenThePersonIsBrokeAmongComputers) {
    TestWindow table(setupFor("T T T T T T T T  T T T 9 T T T T", {.bankrolls = {5}}), Speed::Instant);
    table.choose("game-computers");
    table.click("deal");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.core().turn == HandPosition{.seat = 3}; }, patience));
    table.click("stand");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.core().phase == Phase::Over; }, patience));
    EXPECT_THAT(endingOf(table.core()).reason.toStdString(), HasSubstr("You are out of chips."));
}

TEST(Coach, ComputersFillTheTableAroundThePlayerAndLeaveAgain) {
    TestWindow table("T T T 5 T T T 7  T T T 6 T T T T");
    table.choose("game-computers");
    ASSERT_EQ(table.core().seats.size(), 7);
    table.press(Qt::Key_Left);
    table.press(Qt::Key_2);
    table.click("deal");
    table.press(Qt::Key_H);
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.core().turn == HandPosition{.seat = 3}; }, patience));
    EXPECT_EQ(table.core().lastBets, chips({5, 5, 5, 10, 5, 5, 5}));
    EXPECT_EQ(table.core().seats[0].hands[0].cards.size(), 2) << "a key must not play a computer's hand";
    table.click("stand");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.core().roundsSettled == 1; }, patience));
    table.choose("game-computers");
    EXPECT_EQ(table.core().seats.size(), 1);
}

TEST(Coach, ItsWordsKeepClearOfTheCount) {
    TestWindow table("T 7 6 T");
    table.choose("train-show-count");
    table.click("show-odds");
    table.click("deal");
    table.click("hint");
    ASSERT_NE(noteOf(table), "");
    EXPECT_FALSE(table.widget("coach-note").geometry().intersects(table.widget("count").geometry()));
}

TEST(Misses, TheCardsThatStandForACellAreLookedUpInIt) {
    for (const Rules& rules : {Rules(), Rules{.holeCard = HoleCard::Exposed}}) {
        for (const auto& [part, numbers] : {std::pair(ChartPart::Hard, Range{.lowest = 5, .highest = 20}),
                                            std::pair(ChartPart::Soft, Range{.lowest = 13, .highest = 21}),
                                            std::pair(ChartPart::Pairs, Range{.lowest = 1, .highest = 10})}) {
            for (int number = numbers.lowest; number <= numbers.highest; ++number) {
                for (const ChartColumn up : chartColumnsOf(rules)) {
                    const ChartCell cell{.row = {.part = part, .number = number}, .up = up};
                    const Miss miss = Miss::at(cell, {});
                    EXPECT_TRUE(chartCellOf(miss.hand, miss.dealers, rules, {}) == cell) << number << ' ' << up;
                }
            }
        }
    }
}

} // namespace
} // namespace holecard::test
