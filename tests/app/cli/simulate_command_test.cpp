#include "support/run_program.h"
#include "support/test_table.h"

#include <QJsonArray>

namespace holecard::test {
namespace {

Finished simulate(const QString& options) {
    return runCli(QStringList{"simulate"} + options.split(u' ', Qt::SkipEmptyParts));
}

QJsonObject answerTo(const QString& options) {
    return simulate(options + " --json").jsonLines().at(0);
}

TEST(SimulateCommand, FlatBetsGiveTheGainOfARoundWithItsSpread) {
    const QJsonObject answer = answerTo("--rounds 1e6 --seed a --plain");
    EXPECT_EQ(answer["rounds"].toInteger(), 1'000'000);
    EXPECT_NEAR(answer["stddev"].toDouble(), 1.15, 0.01);
    EXPECT_DOUBLE_EQ(answer["stderr"].toDouble(), answer["stddev"].toDouble() / 1000);
    EXPECT_NEAR(answer["ev"].toDouble(9), -0.0043, 4 * answer["stderr"].toDouble());
    EXPECT_FALSE(answer.contains("counts"));
    EXPECT_EQ(answerTo("--rounds 1e6 --seed a --plain --threads 1"), answer);
    EXPECT_NE(answerTo("--rounds 1e5"), answerTo("--rounds 1e5"));
}

TEST(SimulateCommand, APrecisionNeedsNoNumberOfRoundsButKeepsToOne) {
    const QJsonObject answer = answerTo("--precision 0.0002 --seed a");
    EXPECT_LE(answer["stderr"].toDouble(1), 0.0002);
    EXPECT_EQ(answer["rounds"].toInteger(), 500'000);
    EXPECT_FALSE(answer.contains("interrupted"));
    EXPECT_EQ(answer["too_few_rounds"], false);
    EXPECT_EQ(answerTo("--precision 1e-9 --rounds 1000")["rounds"].toInteger(), 1000);
}

TEST(SimulateCommand, TooFewRoundsAreAlwaysFlagged) {
    for (const QString seed : {"a", "b", "c"}) {
        const QString options = "--rounds 2 --spread 1-12 --bankroll 100 --seed " + seed;
        EXPECT_EQ(answerTo(options)["too_few_rounds"], true);
        EXPECT_THAT(simulate(options).out, HasSubstr("It takes more rounds"));
    }
}

TEST(SimulateCommand, RoundsSatOutAreNotInTheAverageBetAndTooLargeABetBringsAWarning) {
    const Finished run = simulate("--rounds 1e5 --ramp 0,1:600 --json");
    EXPECT_THAT(run.errors, HasSubstr("no more than 500"));
    EXPECT_NEAR(run.jsonLines().at(0)["average_bet"].toDouble(), 600, 1e-9);
    EXPECT_NEAR(run.jsonLines().at(0)["played"].toDouble(), 0.26, 0.04);
}

TEST(SystemCommand, MeasuresAnyTags) {
    const QJsonObject answer = runCli({"system", "--count", "2-9,A:+4 T:-9", "--json"}).jsonLines().at(0);
    EXPECT_NEAR(answer["insurance_correlation"].toDouble(), 1, 1e-3);
    EXPECT_NEAR(answer["effects_of_removal"]["A"].toDouble(), -0.006, 0.0003);
    EXPECT_THAT(runCli({"system", "--count", "zen"}).out, testing::ContainsRegex("Betting correlation +0.96"));
}

TEST(SimulateCommand, ASuggestedRampCanBeGivenBack) {
    const QJsonObject suggested = answerTo("--rounds 1e5 --seed a --spread 5-60 --bankroll 9000");
    EXPECT_THAT(suggested["ramp"].toString().toStdString(), testing::StartsWith("5,"));
    EXPECT_EQ(answerTo("--rounds 1e5 --seed a --bankroll 9000 --ramp " + suggested["ramp"].toString()), suggested);
    EXPECT_THAT(simulate("--rounds 1e5 --count ko --ramp 0,-4:5").out,
                testing::AllOf(HasSubstr("Bets: sit out, then 5 from −4"), HasSubstr("Running count")));
}

TEST(SimulateCommand, BetsAreSizedWithinTheTablesLimitsForARiskAndATrip) {
    const QJsonObject answer = answerTo("--rounds 3e5 --seed a --bankroll 20000 --risk 5% --two-hands 2 --enter 1 "
                                        "--leave 0 --hours 20 --trip-bankroll 2000 --goal 1000");
    EXPECT_THAT(answer["ramp"].toString().toStdString(), testing::AllOf(testing::StartsWith("5,"), HasSubstr(",2:2x")));
    EXPECT_THAT(answer["risk_of_ruin"].toDouble(), testing::AllOf(testing::Le(0.05), testing::Gt(0.03)));
    EXPECT_LT(answer["played"].toDouble(1), 0.5);
    EXPECT_GT(answer["goal_chance"].toDouble(), answer["trip_risk"].toDouble(1));
    EXPECT_EQ(answerTo("--rounds 1e5 --seed a --bankroll 9000 --kelly 1/2"),
              answerTo("--rounds 1e5 --seed a --bankroll 9000 --spread 5-500"));
}

TEST(SimulateCommand, ACountToLeaveAtThatAFreshShoeIsBelowBringsAWarning) {
    EXPECT_THAT(simulate("--rounds 9 --count ko --walk -2").errors, HasSubstr("A fresh shoe counts −20"));
    EXPECT_EQ(simulate("--rounds 9 --walk -2").errors, "");
}

TEST(SimulateCommand, TheScoreRisesWithThePenetration) {
    const QJsonArray depths =
        answerTo("--rounds 1e5 --seed a --set decks=2 --spread 1-8 --by-penetration")["by_penetration"].toArray();
    ASSERT_EQ(depths.size(), 9);
    EXPECT_EQ(depths.first()["penetration"], 50);
    EXPECT_GT(depths.last()["score"].toDouble(), 2 * depths.first()["score"].toDouble(99));
}

TEST(SimulateCommand, OwnTagsCountAsTheSystemThatHasThem) {
    EXPECT_EQ(answerTo("--rounds 1e5 --seed a --count -1,0.5,1,1,1.5,1,0.5,0,-0.5,-1"),
              answerTo("--rounds 1e5 --seed a --count halves"));
}

TEST(SimulateCommand, TheChartListsIndexPlaysOnRequest) {
    EXPECT_THAT(runCli({"chart", "--indices", "1"}).out, HasSubstr("Against an ace: Insure from +3 up"));
    const QJsonValue play = runCli({"chart", "--indices", "2", "--json"}).jsonLines().at(0)["indices"].toArray().at(1);
    EXPECT_EQ(play["part"].toString() + play["hand"].toString() + play["up"].toString() + play["action"].toString(),
              "hard16Tstand");
    EXPECT_FALSE(runCli({"chart", "--json"}).jsonLines().at(0).contains("indices"));
}

TEST(SimulateCommand, NonsenseIsRefusedWithItsCause) {
    const std::vector<std::pair<QString, std::string>> refusals{
        {"", "--rounds is needed"},
        {"--rounds 0", "from 1 to"},
        {"--precision 0", "above 0"},
        {"--precision fine", "above 0"},
        {"--rounds 1.5", "whole number"},
        {"--rounds nan", "whole number"},
        {"--rounds 1e13", "from 1 to"},
        {"--rounds 9 --threads 0", "--threads"},
        {"--rounds 9 --seats 8", "from 1 to 7"},
        {"--rounds 9 --ramp 2:10", "begins with the bet"},
        {"--rounds 9 --ramp 1,3:4,2:8", "must rise"},
        {"--rounds 9 --ramp 1,2:-4", "\"-4\" is not"},
        {"--rounds 9 --ramp 1,2,4", "COUNT:BET"},
        {"--rounds 9 --ramp 0,2:0", "never bets"},
        {"--rounds 9 --spread 12-1", "smaller and a larger"},
        {"--rounds 9 --spread 1-8 --ramp 1", "not both"},
        {"--rounds 9 --count uston", "hi-lo, ko"},
        {"--rounds 9 --count 0,0,0,0,0,0,0,0,0,0", "all the same"},
        {"--rounds 9 --count 0,1,1,1,1,1,1,1,1,-0.3", "or a half"},
        {"--rounds 9 --count 0,1,1,1,1,1,1,1,1,inf", "-12 to 12"},
        {"--rounds 9 --count 0,1,1,1,1,1,1,1,1,0", "add up to 32"},
        {"--rounds 9 --count 1,-1,-1,-1,-1,-1,0,0,0,1", "low cards above"},
        {"--rounds 9 --ramp 1,2:4x5", "from 1 to 3 hands"},
        {"--rounds 9 --risk 5%", "--risk needs --bankroll"},
        {"--rounds 9 --bankroll 9 --risk 5", "a share above 0"},
        {"--rounds 9 --bankroll 9 --kelly 1/0", "a share above 0"},
        {"--rounds 9 --enter 1 --leave 2", "may not be above"},
        {"--rounds 9 --goal 50", "--goal needs --hours"},
        {"--rounds 9 --start 51", "from -50 to 50"},
        {"--rounds 9 --true-count up", "floor, truncate, round"},
        {"--rounds 9 --indices all --set decks=infinite", "cannot be counted"}};
    for (const auto& [options, cause] : refusals) {
        const Finished run = simulate(options);
        EXPECT_EQ(run.exitCode, 2) << options.toStdString();
        EXPECT_THAT(run.errors, HasSubstr(cause));
    }
}

} // namespace
} // namespace holecard::test
