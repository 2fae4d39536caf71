#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Charlie, WinsAtExactlyTheNumberOfCards) {
    for (const int cards : {5, 6, 7}) {
        auto table = dealt("2 T 2 T 2 2 2 2 2", {.set = QString("charlie=%1").arg(cards)});
        for (int held = 2; held < cards; ++held) {
            table.play({Hit});
        }
        EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Charlie));
        EXPECT_EQ(table.net(), 10);
    }
}

TEST(Charlie, ABustIsNone) {
    auto table = dealt("2 T 3 T 4 5 T", {.set = "charlie=5"});
    table.play({Hit, Hit, Hit});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Bust));
}

TEST(Charlie, TheDealerDoesNotDrawAgainstOne) {
    auto table = dealt("2 6 2 5 2 2 2 T", {.set = "charlie=5"});
    table.play({Hit, Hit, Hit});
    EXPECT_EQ(table.dealer(), "6 5");
}

TEST(Charlie, LosesToABlackjackThatWasNotPeekedAt) {
    auto table = dealt("2 T 2 A 2 2 2", {.set = "charlie=5 hole_card=no-peek"});
    table.play({Hit, Hit, Hit});
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Lose));
}

TEST(Charlie, WhenItIsOffAHandGoesOnToTwentyOneCards) {
    auto table = dealt("A T A T" + QString(" A").repeated(19), {.set = "soft_aces=false"});
    while (table.view().turn) {
        table.play({Hit});
    }
    EXPECT_EQ(table.view().seats[0].hands[0].cards.size(), 21U);
    EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Win));
}

} // namespace
} // namespace holecard::test
