#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Insurance, CostsHalfTheBetAndIsLostWithoutABlackjack) {
    auto table = dealt("T A T 8", {.bets = {15}});
    EXPECT_THAT(table.legal(), ElementsAre(Insure, Decline));
    table.play({Insure});
    EXPECT_EQ(table.bankroll(), 977.5);
    table.play({Stand});
    EXPECT_EQ(table.net(), 7.5);
}

TEST(Insurance, MustBeAnsweredFirstAndOnlyOnce) {
    auto table = dealt("T A 9 8");
    EXPECT_EQ(table.tryAction(Hit), RefusalReason::InsurancePending);
    EXPECT_EQ(table.tryAction(Deal), RefusalReason::InsurancePending);
    table.play({Decline});
    EXPECT_EQ(table.tryAction(Insure), RefusalReason::InsuranceNotOffered);
}

TEST(Insurance, NeedsAnAceUpAndATableWhereItCanApply) {
    EXPECT_EQ(dealt("T K 9 8").view().phase, Phase::Playing);
    for (const char* rule : {"insurance=false", "betting=false", "soft_aces=false", "blackjack_pays=none"}) {
        EXPECT_EQ(dealt("T A 9 8", {.set = rule}).view().phase, Phase::Playing) << rule;
    }
}

TEST(Insurance, IsOfferedInTurnToEachSeatThatPlaysAndCanPay) {
    auto table = dealt("T T T A 9 9 9 K", {.bankrolls = {100, 14.5, 100, 15}, .bets = {10, 10, 0, 10}});
    EXPECT_EQ(table.view().turn, HandPosition{.seat = 0});
    table.play({Decline});
    EXPECT_EQ(table.view().turn, HandPosition{.seat = 3});
    table.play({Insure});
    EXPECT_EQ(table.net(0), -10);
    EXPECT_EQ(table.net(3), 0);
}

TEST(Insurance, PaysAtTheEndWhereThereIsNoHoleCard) {
    auto table = dealt("T A 6 K K", {.preset = "european"});
    table.play({Insure, Hit});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Bust));
    EXPECT_EQ(table.net(), 0);
}

TEST(Insurance, ADrawnTwentyOneDoesNotPayIt) {
    auto table = dealt("T A T 5 5");
    table.play({Insure, Stand});
    EXPECT_EQ(table.net(), -15);
}

TEST(EvenMoney, WinsOneToOneWhateverTheDealerHas) {
    for (const QString holeCard : {"K", "5"}) {
        auto table = dealt("A A K " + holeCard, {.bankrolls = {10}});
        EXPECT_EQ(table.view().offer, (InsuranceOffer{.evenMoney = true, .amount = chips(10)}));
        table.play({Insure});
        EXPECT_EQ(table.net(), 10);
    }
}

TEST(EvenMoney, DeclinedLeavesTheBlackjackToItsLuck) {
    auto paid = dealt("A A K 5");
    paid.play({Decline});
    EXPECT_EQ(paid.net(), 15);

    auto pushed = dealt("A A K K");
    pushed.play({Decline});
    EXPECT_EQ(pushed.net(), 0);
}

TEST(EvenMoney, AtOtherPayoutsABlackjackIsOfferedPlainInsurance) {
    auto table = dealt("A A K 5", {.set = "blackjack_pays=6:5"});
    table.play({Insure});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Blackjack));
    EXPECT_EQ(table.net(), 7);
}

} // namespace
} // namespace holecard::test
