#include "cards/shoe.h"
#include "formats/card_text.h"
#include "support/test_table.h"
#include <set>

namespace holecard::test {
namespace {

std::vector<Card> draw(Shoe& shoe, int count) {
    std::vector<Card> cards(count);
    std::ranges::generate(cards, [&] { return shoe.draw(); });
    return cards;
}

TEST(Shoe, MovesTheCardsAskedForToTheTopAndKeepsTheDeckWhole) {
    Shoe shoe("seed", {.decks = 1}, parseCards("5 4 A Td"));
    const std::vector<Card> cards = draw(shoe, 52);
    EXPECT_THAT(ranksOf(cards), testing::StartsWith("5 4 A T"));
    EXPECT_EQ(codeOf(cards[3]), "Td");
    EXPECT_EQ(std::set(cards.begin(), cards.end()).size(), 52U);
}

TEST(Shoe, ACardWithoutASuitLeavesTheOnesAskedForLater) {
    for (const char* seed : {"a", "b", "c", "d"}) {
        Shoe shoe(seed, {.decks = 1}, parseCards("A As Ah Ad"));
        EXPECT_EQ(codeOf(shoe.draw()), "Ac");
    }
}

TEST(Shoe, NamesTheCardThatItHasTooFewOf) {
    EXPECT_EQ(firstMissingCard(parseCards("As As"), {.decks = 1}), parseCards("As").front());
    EXPECT_EQ(firstMissingCard(parseCards("A A Ah A As"), {.decks = 1}), parseCards("A").front());
    EXPECT_EQ(firstMissingCard(parseCards("As As"), {.decks = 2}), std::nullopt);
    EXPECT_EQ(firstMissingCard(parseCards("As As As As As As As As As"), {}), std::nullopt);
}

TEST(Shoe, WhenItRunsOutTheDiscardsComeBackButNotTheCardsInPlay) {
    Shoe shoe("seed", {.decks = 1});
    const std::vector<Card> discards = draw(shoe, 40);
    shoe.discardCardsInPlay();
    draw(shoe, 12);
    const std::vector<Card> again = draw(shoe, 40);
    EXPECT_THAT(again, testing::UnorderedElementsAreArray(discards));
    EXPECT_NE(again, discards);
    EXPECT_TRUE(shoe.wasRefilled());
}

TEST(Shoe, WhenItRunsOutWithNoDiscardsTheNextShoeIsOpened) {
    Shoe shoe("seed", {.decks = 1});
    draw(shoe, 52);
    Shoe next("seed", {.decks = 1});
    next.openNextShoe();
    EXPECT_EQ(draw(shoe, 52), draw(next, 52));
    EXPECT_TRUE(shoe.wasRefilled());
}

} // namespace
} // namespace holecard::test
