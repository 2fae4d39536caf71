#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Match, TheBankIsThePlayersMeanRoundedDownToACent) {
    EXPECT_EQ(seated("", {.preset = "party", .bankrolls = {100, 100, 300}, .seats = 2}).view().bank, chips(166.66));
}

TEST(Match, ThereIsNoBankWithoutOneOrWithoutBetting) {
    EXPECT_EQ(seated("").view().bank, std::nullopt);
    EXPECT_EQ(seated("", {.preset = "party", .set = "betting=false"}).view().bank, std::nullopt);
}

TEST(Match, TheBankPaysInFullEvenBelowZero) {
    auto table = dealt("T 9 T 9", {.preset = "party", .bankrolls = {190, 10}, .bets = {150, 0}});
    table.play({Stand});
    EXPECT_EQ(table.bankroll(), 340);
    EXPECT_EQ(table.view().bank, chips(-50));
    EXPECT_EQ(table.view().phase, Phase::Over);
}

TEST(Match, EndsWhenTheBankIsExactlyEmpty) {
    auto table = dealt("T 9 T 9", {.preset = "party", .bankrolls = {100}, .bets = {100}});
    table.play({Stand});
    EXPECT_EQ(table.view().phase, Phase::Over);
}

TEST(Match, CanBeEndedBetweenRoundsAndOnlyIfItIsOne) {
    auto table = dealt("T 9 T 9", {.preset = "party"});
    const auto end = [](TestTable& at) { return at.attempt([&] { at.table().endMatch(); }); };
    EXPECT_EQ(end(table), RefusalReason::RoundInProgress);
    table.play({Stand});
    EXPECT_EQ(end(table), std::nullopt);
    EXPECT_EQ(table.tryAction(Deal), RefusalReason::GameOver);

    auto casino = seated("");
    EXPECT_EQ(end(casino), RefusalReason::NoMatch);
}

TEST(Match, CountsEachPlayersRoundsByWhatTheyCameTo) {
    auto table = dealt("T T 9 T 7 9", {.preset = "party", .seats = 2, .bets = {10, 10}});
    table.standRound();
    EXPECT_EQ(table.view().players[0].rounds, (Record{.pushed = 1}));
    EXPECT_EQ(table.view().players[0].record, (Record{.won = 1, .lost = 1}));
}

TEST(Match, EndsWhenAnyOnePlayerIsBroke) {
    auto table = dealt("T T 8 9", {.preset = "party", .bankrolls = {500, 10}, .bets = {0, 10}});
    table.play({Stand});
    EXPECT_EQ(table.view().bank, chips(265));
    EXPECT_EQ(table.view().phase, Phase::Over);
}

} // namespace
} // namespace holecard::test
