#include "common/round_words.h"
#include "formats/rule_file.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(RuleChange, WaitsForTheEndOfTheRoundAndOpensANewShoe) {
    auto table = dealt("A A K 5");
    table.table().changeRules(loadRules("single-deck"));
    EXPECT_EQ(table.events().back().kind, EventKind::RulesChangeWaits);
    EXPECT_EQ(table.view().rules, Rules());

    table.play({Decline});
    EXPECT_EQ(table.view().rules, loadRules("single-deck"));
    EXPECT_EQ(table.view().nextRules, std::nullopt);
    EXPECT_EQ(table.view().shoe.cardsLeft, 52);
    EXPECT_EQ(verdictOn(table.view(), table.view().seats[0].hands[0]),
              (Verdict{.headline = "Blackjack +15", .reason = "Pays 3 to 2"}));
}

TEST(RuleChange, CanBeTakenBackWhileItWaits) {
    auto table = dealt("T 9 T 9");
    table.table().changeRules(loadRules("simple"));
    table.table().changeRules({});
    table.play({Stand});
    EXPECT_THAT(table.eventKinds(), Not(Contains(EventKind::RulesChanged)));
}

TEST(RuleChange, BetweenRoundsIsAtOnceAndBringsTheBetsWithinTheLimits) {
    auto table = dealt("T 9 T 9", {.bets = {400}});
    table.play({Stand});
    table.table().changeRules({.maxBet = 100});
    EXPECT_THAT(table.view().lastBets, ElementsAre(chips(100)));
    EXPECT_EQ(table.bankroll(), 1400);
    EXPECT_EQ(table.attempt([&] { table.table().changeRules({.minBet = 600}); }), RefusalReason::InvalidSetup);
}

TEST(RuleChange, AMatchBeginsFromTheChipsOfThatMoment) {
    auto table = dealt("T 9 T 9", {.bets = {400}});
    table.play({Stand});
    table.table().changeRules(loadRules("party"));
    EXPECT_EQ(table.view().bank, chips(1400));
    EXPECT_EQ(table.view().players[0].gain, Money());
    table.table().changeRules({});
    EXPECT_EQ(table.view().bank, std::nullopt);
}

} // namespace
} // namespace holecard::test
