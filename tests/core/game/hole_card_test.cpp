#include "formats/table_json.h"
#include "support/test_table.h"
#include <algorithm>

namespace holecard::test {
namespace {

using enum Action;

std::vector<Event> eventsBeforeTheTurn(const TestTable& table) {
    return {table.events().begin(), std::ranges::find(table.events(), EventKind::HoleCardTurned, &Event::kind)};
}

TEST(HoleCard, NoSignalDependsOnItUntilItIsTurned) {
    for (const char* rules : {"hole_card=peek", "hole_card=no-peek", "decks=1", "decks=infinite"}) {
        const auto playWith = [&](const QString& holeCard) {
            auto table = dealt("8s As 8h " + holeCard + " 3c 9c 2d 4d", {.set = rules});
            table.play({Insure, Split, Double, Hit, Stand});
            return eventsBeforeTheTurn(table);
        };
        const std::vector<Event> first = playWith("2c");
        EXPECT_GT(first.size(), 15U);
        for (const char* other : {"Ah", "5d", "6h", "9s"}) {
            EXPECT_TRUE(playWith(other) == first) << rules << ", " << other;
        }
    }
}

TEST(HoleCard, NoSignalGivesABlackjackAwayBeforeItIsTurned) {
    auto blackjack = dealt("9s As 9h Kd");
    auto other = dealt("9s As 9h 5d");
    blackjack.play({Decline});
    other.play({Decline});
    const std::vector<Event> upToThePeek = eventsBeforeTheTurn(blackjack);
    ASSERT_EQ(upToThePeek.back().kind, EventKind::DealerPeeked);
    EXPECT_TRUE(std::equal(upToThePeek.begin(), upToThePeek.end(), other.events().begin()));
}

TEST(HoleCard, TheTablesViewIsNeverAheadOfItsSignals) {
    auto table = seated("9 K 9 A");
    int heard = 0;
    QObject::connect(&table.table(), &Table::happened, &table.table(), [&](const Event& event) {
        EXPECT_EQ(table.view(), event.view);
        ++heard;
    });
    table.play({Deal});
    EXPECT_EQ(heard, 8);
}

TEST(HoleCard, TheDealersTotalLeavesItOut) {
    const auto table = dealt("T 9 6 8");
    EXPECT_EQ(table.dealer(), "9");
    EXPECT_EQ(table.view().dealer.total.value, 9);
    EXPECT_TRUE(table.view().dealer.holeCardDown);
}

TEST(HoleCard, APeekAtABlackjackEndsTheRound) {
    const auto table = dealt("6 K 5 A");
    EXPECT_EQ(table.dealer(), "K A");
    EXPECT_EQ(table.net(), -10);
}

TEST(HoleCard, TheDealerPeeksOnlyUnderAnAceOrATen) {
    EXPECT_THAT(dealt("6 Q 5 9").eventKinds(), Contains(EventKind::DealerPeeked));
    EXPECT_THAT(dealt("6 9 5 Q").eventKinds(), Not(Contains(EventKind::DealerPeeked)));
    EXPECT_THAT(dealt("6 Q 5 9", {.set = "blackjack_pays=none"}).eventKinds(), Not(Contains(EventKind::DealerPeeked)));
}

TEST(HoleCard, WithoutAPeekABlackjackTakesSplitsAndDoubles) {
    auto table = dealt("8 K 8 A 3 T T", {.set = "hole_card=no-peek"});
    table.play({Split, Double, Stand});
    EXPECT_EQ(table.net(), -30);
}

TEST(HoleCard, IsShownEvenWhenEveryHandHasBust) {
    auto table = dealt("T 6 6 5 K");
    table.play({Hit});
    EXPECT_EQ(table.dealer(), "6 5");
    EXPECT_THAT(table.eventKinds(), Contains(EventKind::HoleCardTurned).Times(1));
}

TEST(HoleCard, WithNoneTheSecondCardComesAfterPlayAndAlways) {
    auto table = dealt("T 6 6 K 5", {.preset = "european"});
    EXPECT_FALSE(table.view().dealer.holeCardDown);
    table.play({Hit});
    EXPECT_THAT(table.hands(), ElementsAre("T 6 K"));
    EXPECT_EQ(table.dealer(), "6 5");
}

} // namespace
} // namespace holecard::test
