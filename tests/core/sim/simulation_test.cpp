#include "sim/outlook.h"
#include "sim/simulation.h"
#include "strategy/indices.h"
#include "support/test_table.h"

#include <cmath>
#include <limits>
#include <thread>

#ifdef __GLIBC__
#include <pthread.h>
#endif

namespace holecard::test {
namespace {

Chart chartFor(const Scenario& scenario) {
    return Chart(setupFor("", scenario).rules);
}

TEST(Simulation, ASeedGivesTheSameResultOnAnyNumberOfThreads) {
    const Playbook playbook(chartFor({}));
    const auto run = [&](const std::string& seed, int threads) {
        return simulate(playbook,
                        {.rounds = 1'200'001, .counting = CountingMethod(), .seed = seed, .threads = threads});
    };
    const Takings alone = run("one", 1);
    EXPECT_EQ(alone.rounds(), 1'200'001);
    EXPECT_TRUE(run("one", 3) == alone);
    EXPECT_FALSE(run("two", 1) == alone);
}

#ifdef __GLIBC__
TEST(Simulation, NeedsNoThreadToStart) {
    const Playbook playbook(chartFor({}));
    const Simulation simulation{.rounds = 1'200'001, .seed = "one", .threads = 1024, .takesOutLuck = false};
    const Takings withThreads = simulate(playbook, simulation);

    pthread_attr_t usual;
    pthread_attr_t impossible;
    pthread_getattr_default_np(&usual);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, std::numeric_limits<std::size_t>::max() / 4);
    ASSERT_EQ(pthread_setattr_default_np(&impossible), 0);
    EXPECT_THROW(std::thread([] {}).join(), std::system_error);
    const Takings alone = simulate(playbook, simulation);
    pthread_setattr_default_np(&usual);
    EXPECT_TRUE(alone == withThreads);
}
#endif

// With infinite decks a hand's total is all that matters, so the chart is the best play.
TEST(Simulation, MeetsTheExactEdgeUnderOddRules) {
    for (const Scenario& table :
         {Scenario{.preset = "aces-low", .set = "decks=infinite"},
          Scenario{.preset = "european", .set = "decks=8 penetration=0 ties=dealer surrender=early"},
          Scenario{.set = "decks=infinite charlie=6 blackjack_pays=2:1 hit_split_aces=true"}}) {
        const Chart chart = chartFor(table);
        const Outlook outlook(
            simulate(Playbook(chart), {.rounds = 10'000'000, .seed = "odd", .threads = 2, .takesOutLuck = false}), {});
        EXPECT_NEAR(outlook.mean, -chart.houseEdge(), 4 * outlook.standardError) << table.set.toStdString();
    }
}

TEST(Simulation, MeetsTheExactEdgeOfEachOtherGame) {
    for (const char* preset : {"spanish", "free-double", "swap", "double-exposure", "london"}) {
        const Chart chart = chartFor({.preset = preset, .set = "penetration=0"});
        const Outlook outlook(
            simulate(Playbook(chart), {.rounds = 3'000'000, .seed = "other", .threads = 2, .takesOutLuck = false}), {});
        EXPECT_NEAR(outlook.mean, -handsDealt(chart.rules()) * chart.houseEdge(), 3 * outlook.standardError) << preset;
    }
}

TEST(Simulation, StopsWhenAskedWithTheRoundsSoFar) {
    const Takings takings = simulate(Playbook(chartFor({})), {.rounds = mostSimulatedRounds, .threads = 2},
                                     [](const Takings& soFar) { return soFar.rounds() == 0; });
    EXPECT_GT(takings.rounds(), 0);
    EXPECT_LT(takings.rounds(), mostSimulatedRounds);
}

TEST(Simulation, ASpreadWinsAndIndexPlaysAddToIt) {
    const Chart chart = chartFor({.set = "decks=1"});
    const Simulation simulation{.rounds = 500'000, .counting = CountingMethod(), .seed = "count", .threads = 2};
    const Takings basic = simulate(Playbook(chart), simulation);
    const BetRamp ramp = suggestRamp(basic, {.lowest = 1, .highest = 8}, std::nullopt);
    EXPECT_EQ(ramp.betAt(-3), 1);
    EXPECT_EQ(ramp.betAt(12), 8);
    const Outlook plain(basic, ramp);
    const Outlook indexed(simulate(Playbook(chart, deriveIndexPlays(chart, {})), simulation), ramp);
    EXPECT_GT(plain.mean, 4 * plain.standardError);
    EXPECT_GT(indexed.mean - plain.mean, 4 * std::hypot(plain.standardError, indexed.standardError));
}

/// Every round wins or loses one bet, with an edge of a hundredth for each count from -1 to 2.
Takings coinTosses() {
    Takings takings;
    for (int count = -1; count <= 2; ++count) {
        takings.at(count) = {.rounds = 10'000, .nets = std::int64_t{1000} * count, .squares = 1'000'000};
    }
    return takings;
}

TEST(Outlook, FollowsTheUsualFormulas) {
    const Outlook outlook(coinTosses(), {.base = 0, .steps = {{1, 2}, {2, 4}}});
    const double variance = 5 - (0.025 * 0.025);
    EXPECT_DOUBLE_EQ(outlook.mean, 0.025);
    EXPECT_DOUBLE_EQ(outlook.played, 0.5);
    EXPECT_DOUBLE_EQ(outlook.averageBet, 3);
    EXPECT_NEAR(outlook.standardError, std::sqrt(variance) / 200, 1e-12);
    EXPECT_NEAR(outlook.n0().value_or(0), 7999, 1e-6);
    EXPECT_NEAR(outlook.score().value_or(0), 125.02, 0.01);
    EXPECT_NEAR(outlook.riskOfRuin(100), std::exp(-5 / variance), 1e-12);
    EXPECT_NEAR(outlook.riskOfRuin(outlook.bankrollFor(0.05).value_or(0)), 0.05, 1e-12);
}

TEST(Outlook, BankrollsSpreadNormallyUntilRuinTakesItsShare) {
    const Outlook outlook(coinTosses(), {});
    EXPECT_NEAR(outlook.bankrollAfter(10'000, 1000, 0.5), 1050, 0.01);
    EXPECT_NEAR(outlook.bankrollAfter(10'000, 1000, 0.95), 1050 + 164.48, 0.01);
    const double bankroll = outlook.bankrollFor(0.1).value_or(0);
    EXPECT_EQ(outlook.bankrollAfter(1e7, bankroll, 0.09), 0);
    EXPECT_GT(outlook.bankrollAfter(1e7, bankroll, 0.11), bankroll);
    EXPECT_EQ(Outlook(coinTosses(), {.base = 9, .steps = {{0, 1}}}).bankrollAfter(1e9, 1e6, 0.95), 0);
}

TEST(Outlook, OneRoundPromisesNothing) {
    Takings takings;
    takings.at(0).add(15);
    EXPECT_EQ(Outlook(takings, {}).score(), std::nullopt);
    EXPECT_EQ(Outlook(takings, {}).bankrollFor(0.05), std::nullopt);
}

TEST(Outlook, ALosingGameIsCertainRuin) {
    const Outlook outlook(coinTosses(), {.base = 9, .steps = {{0, 1}}});
    EXPECT_EQ(outlook.riskOfRuin(1e9), 1);
    EXPECT_EQ(outlook.n0(), std::nullopt);
    EXPECT_EQ(outlook.bankrollFor(0.05), std::nullopt);
}

TEST(Outlook, ARampForABankrollIsHalfOfKellysWithinTheLimits) {
    EXPECT_EQ(suggestRamp(coinTosses(), {.lowest = 5, .highest = 80}, 10'000),
              (BetRamp{.base = 5, .steps = {{1, 50}, {2, 80}}}));
    EXPECT_EQ(suggestRamp(coinTosses(), {.lowest = 10, .highest = 500}, 12'100),
              (BetRamp{.base = 10, .steps = {{1, 60}, {2, 125}}}))
        << "in round chips";
}

} // namespace
} // namespace holecard::test
