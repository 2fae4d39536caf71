#include "cards/hand.h"
#include "formats/card_text.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

std::vector<Card> cards(const QString& text) {
    std::vector<Card> parsed;
    for (const CardRequest& request : parseCards(text)) {
        parsed.push_back({.rank = request.rank});
    }
    return parsed;
}

TEST(Hand, CourtCardsCountTen) {
    EXPECT_EQ(totalOf(cards("J Q K"), true), (Total{.value = 30}));
}

TEST(Hand, OneAceCountsElevenWhereThatDoesNotBust) {
    EXPECT_EQ(totalOf(cards("A 6"), true), (Total{.value = 17, .soft = true}));
    EXPECT_EQ(totalOf(cards("A A"), true), (Total{.value = 12, .soft = true}));
    EXPECT_EQ(totalOf(cards("A A 9"), true), (Total{.value = 21, .soft = true}));
    EXPECT_EQ(totalOf(cards("A A T"), true), (Total{.value = 12, .soft = false}));
    EXPECT_EQ(totalOf(cards("5 A 6"), true), (Total{.value = 12, .soft = false}));
}

TEST(Hand, AHardAceIsAlwaysOne) {
    EXPECT_EQ(totalOf(cards("A K"), false), (Total{.value = 11, .soft = false}));
}

TEST(Hand, APairIsTwoCardsOfOneValue) {
    EXPECT_TRUE(isPair(cards("K T")));
    EXPECT_FALSE(isPair(cards("9 T")));
    EXPECT_FALSE(isPair(cards("4 4 4")));
}

} // namespace
} // namespace holecard::test
