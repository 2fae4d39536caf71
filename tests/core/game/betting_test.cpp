#include "game/betting.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Betting, TheLimitsThemselvesAreAllowed) {
    EXPECT_EQ(dealt("T 9 T 9", {.bets = {5}}).bankroll(), 995);
    EXPECT_EQ(dealt("T 9 T 9", {.bets = {500}}).bankroll(), 500);
}

TEST(Betting, EachBadBetIsRefusedForItsOwnReason) {
    auto table = seated("", {.bankrolls = {100}});
    EXPECT_EQ(table.tryDeal({chips(4)}), RefusalReason::BetTooLow);
    EXPECT_EQ(table.tryDeal({chips(-10)}), RefusalReason::BetTooLow);
    EXPECT_EQ(table.tryDeal({chips(501)}), RefusalReason::BetTooHigh);
    EXPECT_EQ(table.tryDeal({Money::chips(INT64_MAX)}), RefusalReason::BetTooHigh);
    EXPECT_EQ(table.tryDeal({chips(101)}), RefusalReason::BetBeyondBankroll);
    EXPECT_EQ(table.tryDeal({chips(7.5)}), RefusalReason::BetNotWhole);
    EXPECT_EQ(table.tryDeal({chips(0)}), RefusalReason::NoBet);
    EXPECT_EQ(table.tryDeal({}), RefusalReason::WrongBetCount);
    EXPECT_EQ(table.tryDeal({chips(5), chips(5)}), RefusalReason::WrongBetCount);
}

TEST(Betting, TheLimitsBindTheOpeningBetOnly) {
    auto table = dealt("6 9 5 9 T", {.bets = {500}});
    table.play({Double});
    EXPECT_EQ(table.net(), 1000);
}

TEST(Betting, DealAloneBetsTheMinimumAtFirstAndThenTheLastBet) {
    auto table = seated("T 9 T 9  T 9 T 9  T 9 T 9");
    table.play({Deal, Stand});
    EXPECT_EQ(table.net(), 5);
    table.deal({30});
    table.play({Stand, Deal, Stand});
    EXPECT_EQ(table.net(), 30);
}

TEST(Betting, TheLastBetIsRefusedIfItCannotBePaid) {
    auto table = dealt("T T 8 9", {.bankrolls = {30}, .bets = {20}});
    table.play({Stand});
    EXPECT_EQ(table.tryAction(Deal), RefusalReason::BetBeyondBankroll);
}

TEST(Betting, BetsAreLoweredToWhatThePlayerCanPay) {
    const auto table = seated("", {.bankrolls = {47.5}, .seats = 3});
    EXPECT_EQ(affordableBets(table.view(), chips({30, 30, 30})), chips({30, 17, 0}));
}

TEST(Betting, WithoutBettingEverySeatPlaysForNothingAndMayDoEverything) {
    auto table = dealt("8 T 9 8 T 9", {.set = "betting=false surrender=late", .bankrolls = {0, 50}, .bets = {10, 0}});
    EXPECT_THAT(table.legal(), ElementsAre(Hit, Stand, Double, Split, Surrender));
    table.play({Stand, Stand});
    EXPECT_THAT(table.outcomes(1), ElementsAre(Outcome::Win));
    EXPECT_EQ(table.net(1), 0);
    EXPECT_EQ(table.bankroll(1), 50);
    EXPECT_EQ(table.view().phase, Phase::Betting);
}

TEST(Betting, TheGameIsOverOnceNobodyCanPayTheMinimum) {
    auto table = dealt("T T 8 9", {.bankrolls = {14, 4}, .bets = {10, 0}});
    table.play({Stand});
    EXPECT_EQ(table.view().phase, Phase::Over);
    EXPECT_THAT(table.legal(), IsEmpty());
    EXPECT_EQ(table.tryAction(Deal), RefusalReason::GameOver);
    EXPECT_EQ(table.tryAction(Hit), RefusalReason::GameOver);
}

TEST(Betting, TheGameGoesOnWhileOnePlayerCanPay) {
    auto table = dealt("T T 8 9", {.bankrolls = {10, 5}, .bets = {10, 0}});
    table.play({Stand});
    EXPECT_EQ(table.view().phase, Phase::Betting);
}

} // namespace
} // namespace holecard::test
