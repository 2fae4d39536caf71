#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Splitting, TwentyOneAfterASplitIsNoBlackjack) {
    auto table = dealt("K 9 T T A 8");
    table.play({Split, Stand});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Win, Outcome::Lose));
    EXPECT_EQ(table.net(), 0);
}

TEST(Splitting, NeedsAPairAndTheChips) {
    EXPECT_EQ(dealt("9 6 T T").tryAction(Split), RefusalReason::NotAPair);
    EXPECT_EQ(dealt("8 6 8 T", {.bankrolls = {19}}).tryAction(Split), RefusalReason::NotEnoughChips);
    EXPECT_EQ(dealt("8 6 8 T", {.set = "max_hands=1"}).tryAction(Split), RefusalReason::NoSplitting);
}

TEST(Splitting, TheNewHandComesRightAfterThisOneAndWaitsForItsCard) {
    auto table = dealt("K 6 Q T J 5");
    table.play({Split, Split});
    EXPECT_THAT(table.hands(), ElementsAre("K 5", "J", "Q"));
    EXPECT_EQ(table.bankroll(), 970);
}

TEST(Splitting, StopsAtTheTablesNumberOfHands) {
    for (const int most : {2, 3, 4}) {
        auto table = dealt("8 6 8 T 8 8 8", {.set = QString("max_hands=%1").arg(most)});
        for (int hands = 1; hands < most; ++hands) {
            table.play({Split});
        }
        EXPECT_EQ(table.tryAction(Split), RefusalReason::TooManyHands);
    }
}

TEST(SplitAces, GetOneCardEachEvenIfItIsAnAce) {
    auto table = dealt("A 9 A T A 5");
    table.play({Split});
    EXPECT_THAT(table.hands(), ElementsAre("A A", "A 5"));
    EXPECT_EQ(table.net(), -20);
}

TEST(SplitAces, ThatMayBeSplitAgainChooseBetweenSplitAndStand) {
    auto table = dealt("A 9 A T A", {.set = "resplit_aces=true"});
    table.play({Split});
    EXPECT_THAT(table.legal(), ElementsAre(Stand, Split));
    EXPECT_EQ(table.tryAction(Hit), RefusalReason::SplitAcesStand);
}

TEST(SplitAces, StopByThemselvesWhenThereIsNoRoomOrMoneyToSplitAgain) {
    for (const Scenario& scenario :
         {Scenario{.set = "resplit_aces=true max_hands=2"}, Scenario{.set = "resplit_aces=true", .bankrolls = {25}}}) {
        auto table = dealt("A 9 A T A 5", scenario);
        table.play({Split});
        EXPECT_EQ(table.net(), -20);
    }
}

TEST(SplitAces, ThatMayBeHitPlayOnButAreSplitAgainOnlyByTheirOwnRule) {
    auto table = dealt("A 9 A T A", {.set = "hit_split_aces=true"});
    table.play({Split});
    EXPECT_THAT(table.legal(), ElementsAre(Hit, Stand, Double));
    EXPECT_EQ(table.tryAction(Split), RefusalReason::NoResplitAces);

    auto both = dealt("A 9 A T A", {.set = "hit_split_aces=true resplit_aces=true"});
    both.play({Split});
    EXPECT_THAT(both.legal(), ElementsAre(Hit, Stand, Double, Split));
}

TEST(SplitAces, AnAceDrawnToAnotherSplitCardIsNotOne) {
    auto table = dealt("5 9 5 T A");
    table.play({Split});
    EXPECT_THAT(table.legal(), Contains(Hit));
}

} // namespace
} // namespace holecard::test
