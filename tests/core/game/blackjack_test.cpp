#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Blackjack, PaysWhatTheTableSaysToTheCent) {
    EXPECT_EQ(dealt("A 9 K 7", {.bets = {7}}).net(), 10.5);
    EXPECT_EQ(dealt("A 9 K 7", {.set = "blackjack_pays=6:5", .bets = {7}}).net(), 8.4);
    EXPECT_EQ(dealt("A 9 K 7", {.set = "blackjack_pays=2:1", .bets = {7}}).net(), 14);
    EXPECT_EQ(dealt("A 9 K 7", {.set = "blackjack_pays=1:1", .bets = {7}}).net(), 7);
}

TEST(Blackjack, BeatsADrawnTwentyOne) {
    auto table = dealt("A T 7 K T 4 T", {.bankrolls = {100, 100}, .bets = {10, 10}});
    table.play({Stand});
    EXPECT_EQ(table.dealer(), "7 4 T");
    EXPECT_THAT(table.outcomes(0), ElementsAre(Outcome::Blackjack));
}

TEST(Blackjack, TheDealersBeatsADrawnTwentyOne) {
    auto table = dealt("7 K 4 A T", {.set = "hole_card=no-peek"});
    table.play({Hit});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Lose));
}

TEST(Blackjack, WithoutBlackjacksTwoCardsMakeAPlainTwentyOneForBothSides) {
    EXPECT_THAT(dealt("A T K T", {.set = "blackjack_pays=none"}).outcomes(), ElementsAre(Outcome::Win));

    auto table = dealt("7 A 4 K T", {.set = "blackjack_pays=none"});
    table.play({Hit});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Push));
}

TEST(Blackjack, HardAcesMakeNone) {
    auto table = dealt("A A K K 8", {.set = "soft_aces=false"});
    EXPECT_EQ(table.view().phase, Phase::Playing);
    table.play({Stand});
    EXPECT_EQ(table.dealer(), "A K 8");
}

} // namespace
} // namespace holecard::test
