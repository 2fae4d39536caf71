#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Seats, CardsGoRoundTheSeatsAndThenToTheDealer) {
    const auto table =
        dealt("2 3 4 5 6 7 8 9 2 3 4 5 6 7 8 T", {.bankrolls = std::vector(7, 100.0), .bets = std::vector(7, 10.0)});
    for (std::size_t seat = 0; seat < 7; ++seat) {
        const std::string rank = std::to_string(seat + 2);
        EXPECT_THAT(table.hands(seat), ElementsAre(rank + ' ' + rank.front()));
    }
    EXPECT_EQ(table.dealer(), "9");
}

TEST(Seats, ASeatThatSitsOutGetsNoCardsAndNoNetUntilTheEnd) {
    auto table = dealt("T 9 T 9", {.bankrolls = {100, 100}, .bets = {0, 10}});
    EXPECT_THAT(table.hands(0), IsEmpty());
    EXPECT_EQ(table.view().seats[0].net, std::nullopt);
    table.play({Stand});
    EXPECT_EQ(table.net(0), 0);
}

TEST(Seats, APlayersSeatsDrawOnOneBankroll) {
    auto table = seated("5 5 9 6 6 9 T", {.bankrolls = {30}, .seats = 2});
    EXPECT_EQ(table.tryDeal(chips({20, 20})), RefusalReason::BetBeyondBankroll);
    table.deal({10, 10});
    table.play({Double});
    EXPECT_EQ(table.tryAction(Double), RefusalReason::NotEnoughChips);
}

TEST(Seats, WinningsCannotBeSpentBeforeTheRoundIsSettled) {
    auto table = dealt("A 5 9 K 6 9", {.bankrolls = {20}, .seats = 2, .bets = {10, 10}});
    EXPECT_EQ(table.view().turn, HandPosition{.seat = 1});
    EXPECT_EQ(table.tryAction(Double), RefusalReason::NotEnoughChips);
}

} // namespace
} // namespace holecard::test
