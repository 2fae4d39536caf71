#include "grading/grader.h"
#include "store/history_export.h"
#include "store/training_settings.h"
#include "support/paths.h"
#include "support/saved_table.h"
#include "support/waiting.h"

namespace holecard::test {
namespace {

using enum Action;
using enum Standard;

void gradeAll(SavedTable& table) {
    const Grader grader(table.store());
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return table.read(&History::gradedRoundCount) == table.read(&History::roundCount); }, patience));
}

ReportCard cardOf(SavedTable& table, Standard standard, bool ofAllTime = false) {
    return table.read([&](const History& history) {
        return history.reportCard(ofAllTime ? allTime : history.currentGame(), 1, standard);
    });
}

TEST(ReportCards, CountDecisionsByCellAndKeepTheCostliestFirst) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("T 7 6 T  T 6 T T T  5 A 6 9  T 7 6 T 5", {}));
    table.deal({10});
    table.play({Stand, Deal, Hit, Deal, Insure, Stand, Deal, Hit});
    gradeAll(table);

    const ReportCard card = cardOf(table, Basic);
    EXPECT_EQ(card.now().rounds, 4);
    EXPECT_EQ(card.now().sums.result, -25);
    EXPECT_EQ(card.allAttempts().faced, 5);
    EXPECT_EQ(card.allAttempts().missed, 4);
    const Attempts sixteen = card.attempts.at(ChartCell{.row = {.number = 16}, .up = 6});
    EXPECT_EQ(sixteen.faced, 2);
    EXPECT_EQ(sixteen.missed, 1);
    std::vector<Action> chosen;
    double costs = 0;
    for (const Mistake& mistake : card.mistakes) {
        chosen.push_back(mistake.chosen);
        costs += mistake.cost;
    }
    EXPECT_THAT(chosen, ElementsAre(Hit, Stand, Stand, Insure));
    EXPECT_NEAR(costs, card.now().sums.mistakes, 1e-9);
    EXPECT_EQ(cardOf(table, Basic, true).now().rounds, 0) << "practice is left out";
}

TEST(ReportCards, GoOnWhereTheyStoppedAndStaySmall) {
    const GameFolder folder;
    for (int sitting = 0; sitting < 2; ++sitting) {
        SavedTable table(folder.path(), realGame({.bankrolls = {1e6}}));
        for (int round = 0; round < 280; ++round) {
            table.standRound();
        }
        gradeAll(table);
    }
    SavedTable table(folder.path());
    const ReportCard card = cardOf(table, Perfect, true);
    const Tally tally = table.read([](const History& history) { return history.tallies(allTime); }).front();
    EXPECT_EQ(card.now().rounds, 560);
    EXPECT_EQ(card.now().sums.result, tally.net.inChips());
    EXPECT_EQ(card.plot.size(), 281);
    EXPECT_EQ(std::ssize(card.mistakes), mistakesKept);
    EXPECT_FALSE(table.store().addGrades(std::array{GradedRound{.id = 560}})) << "nothing is counted twice";
}

TEST(ReportCards, RoundsFromBeforeThereWasACoachAreGraded) {
    const GameFolder folder;
    overwrite(folder.database(), contentsOf(fixture("version-1.sqlite")));
    SavedTable table(folder.path());
    gradeAll(table);
    const ReportCard card = table.read([](const History& history) { return history.reportCard(allTime, 2, Basic); });
    EXPECT_EQ(card.now().rounds, 11);
    EXPECT_GT(card.allAttempts().faced, 0);
}

TEST(ReportCards, ARoundIsGradedByThePlanThatItWasPlayedUnder) {
    const GameFolder folder;
    // The first round leaves a count at which 12 stands against 3, and the same goes for the next two.
    SavedTable table(folder.path(), setupFor("2 6 3 5 4 4 7h  9 3 3 8 7h  8 3 4 7s 7s 9", {.set = "decks=2"}));
    table.deal({10});
    table.play({Hit, Hit, Stand});
    saveTraining(table.store(), {.gradesBets = true});
    table.play({Deal, Stand, Deal, Hit});
    table.standRound();
    saveTraining(table.store(), {.method = {.tags = countingSystems.back().tags}});
    gradeAll(table);

    const ChartCell twelve{.row = {.number = 12}, .up = 2};
    EXPECT_EQ(cardOf(table, Basic).attempts.at(twelve).missed, 0)
        << "the one follows the index, and the other the chart";
    EXPECT_EQ(cardOf(table, Indices).attempts.at(twelve).missed, 1);
    EXPECT_EQ(cardOf(table, Indices).now().rounds, 2);

    table.standRound();
    EXPECT_THAT(csvRows(table.history().at(1)).toStdString(), testing::EndsWith(",Hi-Lo,6,3\r\n"));
    EXPECT_THAT(csvRows(table.history().at(3)).toStdString(), HasSubstr(",Red 7,8,"));
}

} // namespace
} // namespace holecard::test
