#include "common/chart_words.h"
#include "strategy/basic_player.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

std::vector<std::string> printed(const Scenario& scenario, ChartPart part) {
    const Chart chart(setupFor("", scenario).rules);
    std::vector<std::string> lines;
    for (const ChartBand& band : bandsOf(chart, part)) {
        QString line = labelOf(band) + u':';
        for (const CardKind up : kindsInChartOrder) {
            line += u' ' + lettersFor(chart.actionsAt({.row = band.firstRow(), .up = up}));
        }
        lines.push_back(line.toStdString());
    }
    return lines;
}

Action basicActionAt(const TestTable& table) {
    return basicAction(table.view(), Chart(table.view().rules));
}

TEST(Chart, AHandOneShortOfACharlieHasRowsOfItsOwn) {
    const Scenario table{.set = "charlie=5"};
    auto soft = dealt("A 7 2 T 2 3", table);
    soft.play({Hit, Hit});
    EXPECT_EQ(basicActionAt(soft), Hit) << "any card wins";
    auto hard = dealt("2 6 3 T 4 5", table);
    hard.play({Hit, Hit});
    EXPECT_EQ(basicActionAt(hard), Hit) << "14 wins outright with 7 ranks in 13";
    EXPECT_EQ(basicActionAt(dealt("T 6 4 T", table)), Stand);
    EXPECT_EQ(basicActionAt(dealt("A T 8 9", table)), Stand);
    EXPECT_THAT(printed({}, ChartPart::Long), IsEmpty());
    for (const char* set : {"charlie=5", "charlie=7 decks=1", "charlie=6 decks=infinite soft_aces=false"}) {
        EXPECT_THAT(printed({.set = set}, ChartPart::Long).at(0), testing::EndsWith(": H H H H H H H H H H"));
        EXPECT_THAT(printed({.set = set}, ChartPart::Long), Not(Contains(testing::StartsWith("12:")))) << set;
    }
}

TEST(Chart, ForAShoeGameIsTheWellKnownOne) {
    const Scenario table{.preset = "atlantic-city"};
    EXPECT_THAT(printed(table, ChartPart::Hard),
                ElementsAre("4–8: H H H H H H H H H H", "9: H Dh Dh Dh Dh H H H H H", "10: Dh Dh Dh Dh Dh Dh Dh Dh H H",
                            "11: Dh Dh Dh Dh Dh Dh Dh Dh Dh H", "12: H H S S S H H H H H", "13: S S S S S H H H H H",
                            "14: S S S S S H H H H H", "15: S S S S S H H H Rh H", "16: S S S S S H H Rh Rh Rh",
                            "17–21: S S S S S S S S S S"));
    EXPECT_THAT(
        printed(table, ChartPart::Soft),
        testing::IsSupersetOf({"13: H H H Dh Dh H H H H H", "15: H H Dh Dh Dh H H H H H", "17: H Dh Dh Dh Dh H H H H H",
                               "18: S Ds Ds Ds Ds S S H H H", "19–21: S S S S S S S S S S"}));
    EXPECT_THAT(printed(table, ChartPart::Pairs),
                ElementsAre("2,2: P P P P P P H H H H", "3,3: P P P P P P H H H H", "4,4: H H H P P H H H H H",
                            "5,5: Dh Dh Dh Dh Dh Dh Dh Dh H H", "6,6: P P P P P H H H H H", "7,7: P P P P P P H H H H",
                            "8,8: P P P P P P P P P P", "9,9: P P P P P S P P S S", "10,10: S S S S S S S S S S",
                            "A,A: P P P P P P P P P P"));
}

TEST(Chart, WithNoHoleCardRisksLessAgainstATenOrAnAce) {
    EXPECT_THAT(printed({.preset = "european"}, ChartPart::Hard), Contains("11: Dh Dh Dh Dh Dh Dh Dh Dh H H"));
    EXPECT_THAT(printed({.preset = "european"}, ChartPart::Pairs),
                testing::IsSupersetOf({"8,8: P P P P P P P P H H", "A,A: P P P P P P P P P H"}));
}

TEST(Chart, WhereAcesCountOneHasNoSoftHands) {
    EXPECT_THAT(printed({.preset = "aces-low"}, ChartPart::Soft), IsEmpty());
    EXPECT_EQ(basicActionAt(dealt("A 9 2 9", {.preset = "aces-low"})), Hit);
}

TEST(BasicStrategy, TakesTheFirstActionThatIsLegal) {
    EXPECT_EQ(basicActionAt(dealt("A 4 7 9")), Double);
    EXPECT_EQ(basicActionAt(dealt("A 4 7 9", {.bankrolls = {10}})), Stand);
    EXPECT_EQ(basicActionAt(dealt("8 9 8 9", {.bankrolls = {10}})), Hit);
    EXPECT_EQ(basicActionAt(dealt("T A T 9")), Decline);
}

} // namespace
} // namespace holecard::test
