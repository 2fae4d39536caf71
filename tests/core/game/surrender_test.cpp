#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Surrendering, CostsHalfTheBetAndTheDealerDoesNotDraw) {
    auto table = dealt("T 9 6 5", {.preset = "atlantic-city", .bets = {15}});
    table.play({Surrender});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Surrender));
    EXPECT_EQ(table.net(), -7.5);
    EXPECT_EQ(table.dealer(), "9 5");
}

TEST(Surrendering, IsForTheFirstTwoCardsOfAnUnsplitHand) {
    auto hit = dealt("T 9 2 5 4", {.preset = "atlantic-city"});
    hit.play({Hit});
    EXPECT_EQ(hit.tryAction(Surrender), RefusalReason::NotTwoCards);

    auto split = dealt("8 9 8 5 7", {.preset = "atlantic-city"});
    split.play({Split});
    EXPECT_EQ(split.tryAction(Surrender), RefusalReason::NoSurrenderAfterSplit);

    EXPECT_EQ(dealt("T 9 6 5").tryAction(Surrender), RefusalReason::NoSurrender);
}

TEST(Surrendering, OnlyAnEarlyOneEscapesAnUnseenBlackjack) {
    auto early = dealt("T K 6 A", {.set = "hole_card=no-peek surrender=early"});
    early.play({Surrender});
    EXPECT_EQ(early.net(), -5);

    auto late = dealt("T K 6 A", {.set = "hole_card=no-peek surrender=late"});
    late.play({Surrender});
    EXPECT_EQ(late.net(), -10);
}

TEST(Surrendering, WithAPeekAnEarlyOneComesTooLate) {
    EXPECT_EQ(dealt("T K 6 A", {.set = "surrender=early"}).net(), -10);
}

} // namespace
} // namespace holecard::test
