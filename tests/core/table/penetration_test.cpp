#include "support/test_table.h"
#include <set>

namespace holecard::test {
namespace {

using enum Action;

TEST(Penetration, TheShuffleFollowsTheRoundInWhichItIsReached) {
    // 15% of 52 is 7.8 cards, and these rounds take four each.
    auto table = seated("T 9 T 9 K 8 K 9", {.set = "decks=1 penetration=15"});
    table.standRound();
    EXPECT_THAT(table.eventKinds(), Not(Contains(EventKind::Shuffled)));
    table.play({Deal});
    EXPECT_TRUE(table.view().shoe.cutCardOut);
    EXPECT_EQ(table.view().shoe.discards, 4);
    table.play({Stand});
    EXPECT_THAT(table.eventKinds(), Contains(EventKind::CutCardReached).Times(1));
    EXPECT_EQ(table.events().back().kind, EventKind::Shuffled);
    ShoeView full{.size = 52, .cardsLeft = 52, .cardsBehindCut = 44};
    full.unseen.fill(suitCount);
    full.unseenCards = Stock{.decks = 1}.cards();
    EXPECT_EQ(table.view().shoe, full);
}

TEST(Penetration, OneCardShortIsNotEnough) {
    auto table = seated("T 9 T 9 K 8 K 9", {.set = "decks=1 penetration=16"});
    table.standRound();
    table.standRound();
    EXPECT_EQ(table.view().shoe.cardsLeft, 44);
}

TEST(Penetration, ZeroShufflesForEveryRoundWhichEndsTheChosenCards) {
    auto chosen = seated("T 9 T 9 As Ah Ad Ac", {.preset = "simple"});
    auto plain = seated("", {.preset = "simple"});
    for (int round = 0; round < 2; ++round) {
        chosen.standRound();
        plain.standRound();
    }
    EXPECT_THAT(chosen.eventKinds(), Contains(EventKind::Shuffled).Times(2));
    EXPECT_EQ(chosen.view().seats, plain.view().seats);
}

TEST(Penetration, InfiniteDecksNeverShuffleSoChosenCardsRunOn) {
    auto table = seated("T 9 T 9 Ks Ks Ks Ks", {.preset = "endless"});
    table.standRound();
    table.standRound();
    EXPECT_EQ(table.dealer(), "K K");
    EXPECT_THAT(table.eventKinds(), Not(Contains(EventKind::Shuffled)));
}

TEST(Penetration, AShoeThatRunsOutWithinARoundLosesAndDoublesNoCard) {
    auto table = seated("", {.set = "decks=1 penetration=90", .bankrolls = std::vector(7, 10'000.0)});
    int roundsThatRanOut = 0;
    for (int round = 0; round < 200; ++round) {
        const int cardsBefore = table.view().shoe.cardsLeft;
        table.standRound();
        std::vector<Card> cards = table.view().dealer.cards;
        for (const SeatView& seat : table.view().seats) {
            cards.insert(cards.end(), seat.hands[0].cards.begin(), seat.hands[0].cards.end());
        }
        EXPECT_EQ(std::set(cards.begin(), cards.end()).size(), cards.size());
        if (std::ssize(cards) > cardsBefore) {
            ++roundsThatRanOut;
            const TableView& settled = table.events().rbegin()[1].view;
            EXPECT_EQ(settled.shoe.cardsLeft + std::ssize(cards), 52);
            EXPECT_EQ(table.view().shoe.cardsLeft, 52);
        }
    }
    EXPECT_GT(roundsThatRanOut, 2);
}

} // namespace
} // namespace holecard::test
