#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

std::string dealerAgainstTwenty(const QString& cards, const QString& rules) {
    auto table = dealt("T " + cards.left(2) + "T " + cards.mid(2), {.set = "insurance=false " + rules});
    table.play({Stand});
    return table.dealer();
}

TEST(Dealer, DrawsToSixteenAndStandsOnSeventeenEvenWhenBehind) {
    EXPECT_EQ(dealerAgainstTwenty("T 6 A 5", ""), "T 6 A");
    EXPECT_EQ(dealerAgainstTwenty("T 7 4", ""), "T 7");
}

TEST(Dealer, HitsASoftSeventeenOfAnyLengthOnlyWhereTheRulesSaySo) {
    EXPECT_EQ(dealerAgainstTwenty("2 A 4 3", ""), "2 A 4");
    EXPECT_EQ(dealerAgainstTwenty("2 A 4 3", "dealer_hits_soft_17=true"), "2 A 4 3");
}

TEST(Dealer, NeverHitsAHardSeventeenOrASoftEighteen) {
    EXPECT_EQ(dealerAgainstTwenty("6 A T 4", "dealer_hits_soft_17=true"), "6 A T");
    EXPECT_EQ(dealerAgainstTwenty("A 7 3", "dealer_hits_soft_17=true"), "A 7");
}

TEST(Dealer, CountsAHardAceAsOne) {
    EXPECT_EQ(dealerAgainstTwenty("A 9 8", "soft_aces=false"), "A 9 8");
}

TEST(Dealer, DrawsIfAnyHandStillWaits) {
    auto table = dealt("T T 6 6 9 T K 5", {.bankrolls = {100, 100}, .bets = {10, 10}});
    table.play({Hit, Stand});
    EXPECT_EQ(table.dealer(), "6 T 5");
}

TEST(Dealer, ABustLosesEvenIfTheDealerBustsToo) {
    auto table = dealt("T T 6 6 9 T K K", {.bankrolls = {100, 100}, .bets = {10, 10}});
    table.play({Hit, Stand});
    EXPECT_THAT(table.outcomes(0), ElementsAre(Outcome::Bust));
    EXPECT_THAT(table.outcomes(1), ElementsAre(Outcome::Win));
}

} // namespace
} // namespace holecard::test
