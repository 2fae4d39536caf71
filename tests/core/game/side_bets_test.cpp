#include "formats/table_json.h"
#include "game/side_betting.h"
#include "support/printers.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum SideBet;

TestTable withSideBet(SideBet bet, const QString& cards, const QString& set = {}) {
    TestTable table = seated(cards, {.set = "side_bets=all insurance=false " + set});
    table.stake({{{.kind = bet}, chips(2)}});
    table.deal({10});
    return table;
}

std::optional<Money> netOfSideBet(const TestTable& table) {
    return table.view().seats.front().sideBets.at(0).net;
}

TEST(SideBets, EachLinePaysItsOdds) {
    // The player's first card, the up card, the player's second, and then the dealer's.
    const std::vector<std::tuple<SideBet, const char*, double>> cases{{Pairs, "8h 9 8h", 25},
                                                                      {Pairs, "8h 9 8d", 12},
                                                                      {Pairs, "8h 9 8s", 6},
                                                                      {Pairs, "Kh 9 Qh", -1},
                                                                      {Poker, "8h 8h 8h", 100},
                                                                      {Poker, "7h 9h 8h", 40},
                                                                      {Poker, "8h 8s 8h", 30},
                                                                      {Poker, "Ah 3s 2h", 10},
                                                                      {Poker, "Qh As Kh", 10},
                                                                      {Poker, "2h 9h Kh", 5},
                                                                      {Poker, "Kh As 2h", -1},
                                                                      {Twenty, "Qh A Qh K", 1000},
                                                                      {Twenty, "Qh A Qh 9", 200},
                                                                      {Twenty, "Js 9 Js", 25},
                                                                      {Twenty, "Js 9 Ks", 10},
                                                                      {Twenty, "As 9 9d", 4},
                                                                      {Twenty, "As 9 Ks", -1},
                                                                      {Suited, "Kd 9 Qd", 25},
                                                                      {Suited, "Qd 9 Qd", 2.5},
                                                                      {Suited, "Kd 9 Qh", -1},
                                                                      {Mirror, "9s 9s 2h", 11},
                                                                      {Mirror, "2h 9s 9d", 4},
                                                                      {Mirror, "9s 9s 9d", 15},
                                                                      {Mirror, "Ks Qs Js", -1},
                                                                      {Bust, "K 2 Q 2 2 2 2 3 3 K", 250},
                                                                      {Bust, "K 2 Q 2 2 2 2 3 K", 50},
                                                                      {Bust, "K 2 Q 2 2 3 3 K", 12},
                                                                      {Bust, "K 2 Q 4 3 3 K", 4},
                                                                      {Bust, "K 5 Q 4 3 K", 2},
                                                                      {Bust, "K 6 Q K K", 2},
                                                                      {Bust, "K 9 Q K", -1}};
    for (const auto& [bet, cards, odds] : cases) {
        TestTable table = withSideBet(bet, cards);
        if (table.view().isInRound()) {
            table.standRound();
        }
        const SeatView& seat = table.view().seats.front();
        EXPECT_EQ(netOfSideBet(table), chips(2 * odds)) << ruleOf(bet).key << ' ' << cards;
        EXPECT_EQ(seat.net, seat.hands.front().result.value().net + chips(2 * odds));
        EXPECT_EQ(table.bankroll(), 1000 + table.net());
    }
}

TEST(SideBets, ArePaidAsSoonAsTheFaceUpCardsDecideThemAndNoSooner) {
    const TestTable pair = withSideBet(Pairs, "8h 9 8s 9");
    EXPECT_EQ(pair.bankroll(), 1002);
    EXPECT_EQ(netOfSideBet(withSideBet(Twenty, "Qh 9 Qh 9")), chips(400));

    TestTable queens = withSideBet(Twenty, "Qh A Qh K", "hole_card=no-peek");
    EXPECT_EQ(netOfSideBet(queens), std::nullopt);
    queens.play({Action::Stand});
    EXPECT_EQ(netOfSideBet(queens), chips(2000));
}

TEST(SideBets, TheDealerPlaysOutForABustBet) {
    TestTable table = withSideBet(Bust, "K 6 6 K Q J");
    table.play({Action::Hit});
    EXPECT_EQ(table.dealer(), "6 K J");
    EXPECT_EQ(table.net(), -6);
}

TEST(SideBets, ReadTheFirstHandAsItWasDealt) {
    TestTable table = withSideBet(Pairs, "8h 5 9 8s 5 9", "swap=true pairs_pays=30,10,5.5");
    table.play({Action::Swap});
    EXPECT_EQ(netOfSideBet(table), chips(11));
}

TEST(SideBets, StayDownButNotForASeatThatSitsOut) {
    TestTable table = seated("", {.preset = "london", .seats = 2});
    table.stake({{{.seat = 0, .kind = Pairs}, chips(3)}, {{.seat = 1, .kind = Pairs}, chips(4)}});
    table.deal({0, 10});
    EXPECT_THAT(table.view().seats[0].sideBets, IsEmpty());
    table.standRound();
    table.deal({10, 10});
    EXPECT_EQ(table.view().seats[0].sideBets.at(0).bet, chips(3));
    EXPECT_EQ(table.view().seats[1].sideBets.at(0).bet, chips(4));
}

TEST(SideBets, AreRefusedWithTheCauseAndNothingChanges) {
    TestTable table = seated("K 9 Q 9", {.preset = "london", .bankrolls = {50}});
    const auto place = [&](SideBet bet, const std::vector<double>& stakes) {
        return table.attempt([&] { table.table().placeSideBets(bet, chips(stakes)); });
    };
    EXPECT_EQ(place(Bust, {5}), RefusalReason::SideBetNotOffered);
    EXPECT_EQ(place(Pairs, {101}), RefusalReason::SideBetTooHigh);
    EXPECT_EQ(place(Pairs, {1.5}), RefusalReason::SideBetNotWhole);
    EXPECT_EQ(place(Pairs, {-1}), RefusalReason::SideBetNotWhole);
    EXPECT_EQ(place(Pairs, {51}), RefusalReason::SideBetBeyondBankroll);
    EXPECT_EQ(place(Pairs, {5, 5}), RefusalReason::WrongBetCount);
    EXPECT_EQ(place(Pairs, {45}), std::nullopt);
    EXPECT_EQ(table.tryDeal(chips(std::vector{6.0})), RefusalReason::SideBetBeyondBankroll);
    table.deal({5});
    EXPECT_EQ(place(Pairs, {0}), RefusalReason::RoundInProgress);
}

} // namespace
} // namespace holecard::test
