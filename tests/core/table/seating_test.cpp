#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

std::vector<int> spotsOf(const TableView& view) {
    std::vector<int> spots(view.seats.size());
    std::ranges::transform(view.seats, spots.begin(), &SeatView::spot);
    return spots;
}

std::optional<RefusalReason> reseat(TestTable& table, const std::vector<PlayerSetup>& players) {
    return table.attempt([&] { table.table().changeSeating(players); });
}

std::optional<RefusalReason> buy(TestTable& table, double amount, std::size_t player = 0) {
    return table.attempt([&] { table.table().buyChips(player, chips(amount)); });
}

TEST(Seating, SpreadsThePlayersAboutTheMiddle) {
    const auto spots = [](std::size_t players, int seats) {
        return spotsOf(seated("", {.bankrolls = std::vector(players, 9.0), .seats = seats}).view());
    };
    EXPECT_THAT(spots(1, 1), ElementsAre(3));
    EXPECT_THAT(spots(2, 1), ElementsAre(2, 4));
    EXPECT_THAT(spots(4, 1), ElementsAre(0, 2, 4, 6));
    EXPECT_THAT(spots(6, 1), ElementsAre(0, 1, 2, 4, 5, 6));
    EXPECT_THAT(spots(2, 3), ElementsAre(0, 1, 2, 4, 5, 6));
}

TEST(Seating, ThoseWhoStayKeepTheirChipsBetsAndRecords) {
    auto table = dealt("T T 9 T 7 9", {.bankrolls = {100, 100}, .bets = {20, 30}});
    table.standRound();
    EXPECT_EQ(
        reseat(table, {{.name = "New", .bankroll = chips(50)}, {.name = "P1", .bankroll = chips(9999), .seats = 2}}),
        std::nullopt);
    EXPECT_EQ(table.bankroll(0), 50);
    EXPECT_EQ(table.bankroll(1), 120);
    EXPECT_EQ(table.view().players[1].record.won, 1);
    EXPECT_EQ(table.view().lastBets, chips({5, 20, 20}));
    EXPECT_THAT(table.view().dealer.cards, IsEmpty());
}

TEST(Seating, ChangesOnlyBetweenRoundsAndOnlyToSeatsThatExist) {
    auto table = dealt("T 9 T 9");
    EXPECT_EQ(reseat(table, {{.name = "P1", .seats = 2}}), RefusalReason::RoundInProgress);
    EXPECT_EQ(buy(table, 10), RefusalReason::RoundInProgress);
    table.play({Stand});
    EXPECT_EQ(reseat(table, {}), RefusalReason::InvalidSetup);
    EXPECT_EQ(reseat(table, {{.name = "P1", .seats = 2, .spot = 6}}), RefusalReason::InvalidSetup);
    EXPECT_EQ(reseat(table, {{.name = "P1", .seats = 2, .spot = 2}, {.name = "P2", .spot = 3}}),
              RefusalReason::InvalidSetup);
}

TEST(Seating, InAMatchSeatsMayChangeButNotPlayersOrChips) {
    auto table = seated("", {.preset = "party", .bankrolls = {100, 100}});
    EXPECT_EQ(reseat(table, {{.name = "P1"}}), RefusalReason::MatchInProgress);
    EXPECT_EQ(reseat(table, {{.name = "P1"}, {.name = "New"}}), RefusalReason::MatchInProgress);
    EXPECT_EQ(buy(table, 10), RefusalReason::MatchInProgress);
    EXPECT_EQ(reseat(table, {{.name = "P1", .seats = 3}, {.name = "P2"}}), std::nullopt);
}

TEST(BuyingChips, ReopensAGameThatWasOverAndIsNoGain) {
    auto table = dealt("T T 8 9", {.set = "decks=1 penetration=5", .bankrolls = {10}});
    table.play({Stand});
    EXPECT_EQ(buy(table, 200), std::nullopt);
    EXPECT_EQ(table.view().phase, Phase::Betting);
    EXPECT_EQ(table.bankroll(), 200);
    EXPECT_EQ(table.view().players[0].gain, chips(-10));
    EXPECT_EQ(table.view().shoe.cardsLeft, 52) << "the shuffle that was due has been made";
}

TEST(BuyingChips, HasLimits) {
    auto table = seated("");
    EXPECT_EQ(buy(table, 0), RefusalReason::BadPurchase);
    EXPECT_EQ(buy(table, -5), RefusalReason::BadPurchase);
    EXPECT_EQ(buy(table, 1e9), RefusalReason::BadPurchase);
    EXPECT_EQ(buy(table, 5, 1), RefusalReason::BadPurchase);
}

} // namespace
} // namespace holecard::test
