#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

bool mayDouble(const QString& hand, const QString& rules) {
    return dealt(hand.left(2) + "6 " + hand.mid(2) + " T", {.set = rules}).view().allows(Double);
}

TEST(Doubling, DoublesTheBetForExactlyOneCard) {
    auto table = dealt("2 6 3 T 2 T");
    table.play({Double});
    EXPECT_THAT(table.hands(), ElementsAre("2 3 2"));
    EXPECT_EQ(table.view().seats[0].hands[0].bet, chips(20));
    EXPECT_EQ(table.net(), 20);
}

TEST(Doubling, ABustLosesBothBets) {
    auto table = dealt("T 6 3 T T");
    table.play({Double});
    EXPECT_EQ(table.net(), -20);
}

TEST(Doubling, TakesTwoCardsOnly) {
    auto table = dealt("2 6 3 T 5");
    table.play({Hit});
    EXPECT_EQ(table.tryAction(Double), RefusalReason::NotTwoCards);
}

TEST(Doubling, TheRangesIncludeTheirEnds) {
    EXPECT_FALSE(mayDouble("5 3", "double_on=9-11"));
    EXPECT_TRUE(mayDouble("5 4", "double_on=9-11"));
    EXPECT_TRUE(mayDouble("5 6", "double_on=9-11"));
    EXPECT_FALSE(mayDouble("5 7", "double_on=9-11"));
    EXPECT_FALSE(mayDouble("5 4", "double_on=10-11"));
    EXPECT_TRUE(mayDouble("5 5", "double_on=10-11"));
    EXPECT_FALSE(mayDouble("5 6", "double_on=none"));
}

TEST(Doubling, TheRangesMeanHardTotals) {
    EXPECT_TRUE(mayDouble("A 8", "double_on=any"));
    EXPECT_FALSE(mayDouble("A 8", "double_on=9-11"));
    EXPECT_TRUE(mayDouble("A 8", "double_on=9-11 soft_aces=false"));
}

TEST(Doubling, AfterASplitGoesByItsRule) {
    auto allowed = dealt("8 6 8 T 3");
    allowed.play({Split});
    EXPECT_THAT(allowed.legal(), Contains(Double));

    auto forbidden = dealt("8 6 8 T 3", {.set = "double_after_split=false"});
    forbidden.play({Split});
    EXPECT_EQ(forbidden.tryAction(Double), RefusalReason::NoDoubleAfterSplit);
}

TEST(Doubling, NeedsTheWholeExtraBet) {
    EXPECT_EQ(dealt("6 T 5 9", {.bankrolls = {19.5}}).tryAction(Double), RefusalReason::NotEnoughChips);
    EXPECT_EQ(dealt("6 T 5 9", {.bankrolls = {20}}).tryAction(Double), std::nullopt);
}

} // namespace
} // namespace holecard::test
