#include "cards/shoe.h"
#include "formats/card_text.h"
#include "support/test_table.h"
#include <algorithm>
#include <cmath>
#include <map>

namespace holecard::test {
namespace {

QString drawn(Shoe& shoe, int count) {
    QStringList codes;
    while (codes.size() < count) {
        codes << codeOf(shoe.draw());
    }
    return codes.join(u' ');
}

/// How many standard deviations Pearson's statistic lies from its mean.
template <typename Key>
double chiSquareScore(const std::map<Key, int>& counts, double expected, double degreesOfFreedom) {
    double statistic = 0;
    for (const auto& [key, count] : counts) {
        statistic += std::pow(count - expected, 2) / expected;
    }
    return (statistic - degreesOfFreedom) / std::sqrt(2 * degreesOfFreedom);
}

// The pinned values come from a separate program, written from docs/shuffle.md with Python's hashlib. They must never
// change: people's seeds depend on them.
TEST(Shuffle, IsPinnedForOneDeck) {
    Shoe shoe("holecard", {.decks = 1});
    EXPECT_EQ(drawn(shoe, 52), "6s Kc Jh 5d 8h 3c Jc 6c 2c 5c Kh 5h 2s Qc 8s 3h Td 9s Ad Kd 4s 2d Jd Js 6h 7d "
                               "Ac 9h 9c Qd Ts Ah 3s 7h 3d 7c 4d 8c Qs 6d 4h Qh Ks 9d 4c As 8d 2h Tc Th 7s 5s");
}

TEST(Shuffle, IsPinnedForALaterShoeHoweverMuchOfTheLastWasDealt) {
    for (const int dealtBefore : {0, 7, 312}) {
        Shoe shoe("holecard", {.decks = 6}, parseCards("A A A"));
        drawn(shoe, dealtBefore);
        shoe.openNextShoe();
        EXPECT_EQ(drawn(shoe, 12), "3c 2d Ac 5s 8d 3c Th 9d 5s 8s 7h 9d");
    }
}

TEST(Shuffle, IsPinnedForInfiniteDecks) {
    Shoe shoe("holecard", {});
    EXPECT_EQ(drawn(shoe, 12), "5s Kc 7s Qh 8c 6s 5s Ac 8c Qd Ks 3c");
}

TEST(Shuffle, RejectsTheWordsThatWouldBiasIt) {
    // The stream's second word is 4187505711, and its sixth 4209282433.
    RandomStream stream("holecard", 0);
    std::vector<std::uint32_t> numbers(5);
    std::ranges::generate(numbers, [&] { return stream.below(3'000'000'000U); });
    EXPECT_THAT(numbers, ElementsAre(1442416460U, 766736522U, 2518581232U, 1033357358U, 1622155500U));
}

TEST(Shuffle, PutsEveryCardInEveryPlaceEquallyOften) {
    constexpr int perCell = 200;
    std::map<std::pair<Card, int>, int> counts;
    Shoe shoe("chi-square", {.decks = 1});
    for (int shuffle = 0; shuffle < perCell * cardsInDeck; ++shuffle, shoe.openNextShoe()) {
        for (int place = 0; place < cardsInDeck; ++place) {
            ++counts[{shoe.draw(), place}];
        }
    }
    ASSERT_EQ(counts.size(), 52U * 52U);
    // Each shuffle fills every row and column once, which raises the statistic by a factor of 52/51.
    EXPECT_NEAR(chiSquareScore(counts, perCell, 51.0 * 52.0), 0, 4);
}

TEST(Shuffle, MakesEveryOrderEquallyLikely) {
    constexpr int orders = 120;
    constexpr int perOrder = 500;
    std::map<std::string, int> counts;
    for (int shuffle = 0; shuffle < orders * perOrder; ++shuffle) {
        std::string items = "abcde";
        RandomStream("orders", shuffle).shuffle(std::span(items));
        ++counts[items];
    }
    ASSERT_EQ(std::ssize(counts), orders);
    EXPECT_NEAR(chiSquareScore(counts, perOrder, orders - 1), 0, 4);
}

TEST(Shuffle, WithoutASeedNoTwoGamesAreAlike) {
    const auto firstCards = [] {
        GameSetup setup = setupFor("", {.preset = "simple", .bankrolls = std::vector(7, 0.0)});
        setup.seed.reset();
        TestTable table(setup);
        table.play({Action::Deal});
        EXPECT_FALSE(table.view().practice);
        return table.view().seats;
    };
    EXPECT_NE(firstCards(), firstCards());
}

} // namespace
} // namespace holecard::test
