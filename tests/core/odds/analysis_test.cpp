#include "odds/analysis.h"
#include "odds/fresh_shoe.h"
#include "support/random_choices.h"
#include "support/random_games.h"

#include <cmath>
#include <numeric>

namespace holecard::test {
namespace {

using enum Action;

double edgeInPercent(const QString& set) {
    return -100 * valueOfFreshShoe(setupFor("", {.set = set}).rules);
}

// From github.com/hhoppe/blackjack (2108a04), and from the Wizard of Odds as it quotes him. Theirs is play by totals,
// which costs up to 0.004 more with six decks.
TEST(HouseEdge, MeetsThePublishedFigures) {
    EXPECT_NEAR(edgeInPercent("decks=infinite"), 0.5117, 0.0001);
    EXPECT_NEAR(edgeInPercent(""), 0.406, 0.004);
    EXPECT_NEAR(edgeInPercent("dealer_hits_soft_17=true hole_card=none"), 0.727, 0.004);
    const QString base = "dealer_hits_soft_17=true surrender=late ";
    EXPECT_NEAR(edgeInPercent(base + "blackjack_pays=6:5") - edgeInPercent(base), 1.360, 0.001);
    EXPECT_NEAR(edgeInPercent(base + "hit_split_aces=true") - edgeInPercent(base), -0.177, 0.015);
}

TEST(Analysis, EverySetOfInstructionsGivesTheSameOdds) {
    std::vector<Dealer::Standing> hands{{.shoe = Unseen::fullShoe({.decks = 2})}};
    while (hands.size() < (2 * laneCount) + 3) {
        hands.push_back({.shoe = hands.back().shoe.without(hands.size() * 7 % kindCount)});
    }
    const std::vector<DealerOdds> plain = Dealer({}, 1, Instructions::Baseline).oddsAgainst(hands);
    const std::vector<DealerOdds> widest = Dealer({}, 1).oddsAgainst(hands);
    for (std::size_t index = 0; index < hands.size(); ++index) {
        EXPECT_THAT(widest[index].totals, testing::Pointwise(testing::DoubleNear(1e-14), plain[index].totals));
        EXPECT_GT(plain[index].bust, 0.2);
    }
}

TEST(Analysis, OnceAShoeRunsOutCardsComeAsFromANewDeck) {
    // The dealer's ten takes the last card, a 6. Then an ace to a 5 stands, and the other eight ranks bust.
    const Analysis analysis = analyse({.hand = {{.rank = Rank::Ten}, {.rank = Rank::Two}},
                                       .up = {.rank = Rank::Ten},
                                       .unseen = {.counts = {0, 0, 0, 0, 0, 1, 0, 0, 0, 0}}});
    EXPECT_NEAR(analysis.dealer.bust, 8.0 / 13, 1e-15);
    EXPECT_NEAR(analysis.values.of(Stand).value_or(9), 3.0 / 13, 1e-15);
}

TEST(Analysis, AnyShoeHoweverShortGivesValuesWithinTheStakes) {
    forManyChoices([] {
        const auto kind = static_cast<CardKind>(between(0, tenKind));
        Situation situation{.rules = randomRules(),
                            .hand = {cardOfKind(kind), cardOfKind(between(0, 1) == 0 ? kind : between(0, tenKind))},
                            .up = cardOfKind(between(0, tenKind))};
        situation.rules.decks = 8;
        // The most that one hand can win: a bonus, or a stake that is doubled each time it may be.
        const int most = std::max(hasSuitBonuses(situation.rules) ? 3 : 0, 2 << situation.rules.redoubles);
        for (int cards = between(0, 8); cards > 0; --cards) {
            ++situation.unseen.counts.at(between(0, tenKind));
        }
        if (Dealer(situation.rules, kindOf(situation.up.rank)).chanceOfPlay(situation.unseen) == 0) {
            return;
        }
        const Analysis analysis = analyse(situation);
        for (const auto [action, value] : analysis.values.ranked()) {
            EXPECT_LE(std::abs(value), (action == Split ? 4 * most : most) + 1e-9) << testing::PrintToString(action);
        }
        const DealerOdds& dealer = analysis.dealer;
        EXPECT_NEAR(std::accumulate(dealer.totals.begin(), dealer.totals.end(), dealer.bust + dealer.blackjack), 1,
                    1e-12);
    });
}

TEST(Analysis, InsuranceBreaksEvenWhenAThirdOfTheCardsAreTens) {
    const auto valuesWith = [](int tens) { return valuesOfInsurance({.counts = {0, 20, 0, 0, 0, 0, 0, 0, 0, tens}}); };
    EXPECT_EQ(valuesWith(10).best().action, Decline);
    EXPECT_EQ(valuesWith(11).best().action, Insure);
    EXPECT_NEAR(valuesWith(20).of(Insure).value_or(9), 0.25, 1e-15);
}

} // namespace
} // namespace holecard::test
