#include "odds/chance.h"
#include "support/test_table.h"
#include "table/game.h"
#include <cmath>

namespace holecard::test {
namespace {

RankCounts shoeWithout(int decks, Rank upCard) {
    RankCounts counts{};
    counts.fill(decks * suitCount);
    --counts.at(static_cast<std::size_t>(upCard));
    return counts;
}

/// Hits to 13, so that how long a round lasts depends on its cards.
Frequencies played(const Scenario& scenario, int rounds, const QString& cards = {}) {
    Game game(setupFor(cards, scenario));
    Frequencies frequencies;
    for (int settled = 0; settled < rounds;) {
        const TableView view = game.takeEvents().back().view;
        const bool low = view.turn && view.seats[view.turn->seat].hands[0].total.value < 13;
        const Action inRound = low ? Action::Hit : Action::Stand;
        game.act(view.turn ? inRound : Action::Deal);
        if (const auto record = game.takeJournalEntry().settled) {
            frequencies.add(*record);
            ++settled;
        }
    }
    return frequencies;
}

double deviations(const Frequency& frequency) {
    return (static_cast<double>(frequency.observed) - frequency.expected) / std::sqrt(frequency.variance);
}

// From Eric Farmer's analyser, github.com/possibly-wrong/blackjack, at a1f7dbb.
TEST(Chance, TheDealerBustsAsOftenAsAnIndependentAnalyserSays) {
    EXPECT_NEAR(dealerBustChance({}, Rank::Six, shoeWithout(6, Rank::Six)), 0.42284160436208, 1e-12);
    EXPECT_NEAR(dealerBustChance({}, Rank::King, shoeWithout(6, Rank::King)), 0.23023853966593, 1e-12);
    EXPECT_NEAR(dealerBustChance({.dealerHitsSoft17 = true}, Rank::Ace, shoeWithout(6, Rank::Ace)), 0.20128069086297,
                1e-12);
}

TEST(Chance, TheFirstRoundOfAShoeHasTheTextbookOdds) {
    const Frequencies first = played({.set = "decks=1 betting=false"}, 1, "K 9 Q 8");
    EXPECT_NEAR(first.blackjacks.expected, 2.0 * 4 * 16 / (52 * 51), 1e-15);
    EXPECT_NEAR(first.ranks[0].expected, (4.0 / 52) + (4.0 / 51) + (4.0 / 50) + (4.0 / 49), 1e-15);
    EXPECT_EQ(first.ranks[12].observed, 1);
}

TEST(Chance, FairCardsStayCloseToItUnderAnyShoe) {
    for (const char* rules : {"decks=1 penetration=0", "decks=1 penetration=90", "decks=infinite hole_card=no-peek",
                              "decks=2 hole_card=none soft_aces=false"}) {
        const Frequencies seen = played({.set = QString("betting=false ") + rules, .bankrolls = {0, 0, 0}}, 3000);
        for (const Frequency& rank : seen.ranks) {
            EXPECT_NEAR(deviations(rank), 0, 4) << rules;
        }
        EXPECT_NEAR(deviations(seen.dealerBusts), 0, 4) << rules;
        EXPECT_TRUE(seen.blackjacks.trials == 0 || std::abs(deviations(seen.blackjacks)) < 4) << rules;
    }
}

TEST(Chance, AStackedShoeIsFoundOut) {
    const Frequencies seen = played({.set = "betting=false"}, 10, QString("A 9 K 9 ").repeated(10));
    EXPECT_FALSE(seen.blackjacks.isNormal());
    EXPECT_FALSE(seen.ranks[8].isNormal());
}

TEST(Chance, TheNormalRangeIsAboutTwoDeviationsEachWay) {
    const Frequency coin{.trials = 400, .observed = 220, .expected = 200, .variance = 100};
    EXPECT_EQ(coin.lowestNormal(), 180);
    EXPECT_EQ(coin.highestNormal(), 220);
    EXPECT_TRUE(coin.isNormal());
}

} // namespace
} // namespace holecard::test
