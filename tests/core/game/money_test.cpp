#include "support/test_table.h"

namespace holecard::test {
namespace {

constexpr Money most = Money::chips(Money::mostChips);

TEST(Money, StopsAtItsLimitWhereAnIntegerWouldOverflow) {
    EXPECT_EQ(Money::chips(INT64_MAX), most);
    EXPECT_EQ(Money::cents(INT64_MIN), -most);
    EXPECT_EQ(most + most, most);
    EXPECT_EQ(-most - most, -most);
    EXPECT_EQ(most.times({.numerator = INT16_MAX}), most);
}

TEST(Money, TheLargestStakesSettleExactly) {
    auto table = dealt("A 9 K 7", {.set = "max_bet=1000000 blackjack_pays=6:5", .bankrolls = {1e9}, .bets = {999'999}});
    EXPECT_EQ(table.view().players[0].bankroll, Money::cents(100'119'999'880));
}

} // namespace
} // namespace holecard::test
