#include "sim/outlook.h"
#include "sim/simulation.h"
#include "strategy/indices.h"
#include "support/test_table.h"

#include "sim/ramp_advice.h"
#include <QRandomGenerator>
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

// A count changes no play here, and keeps every round from the shortcut.
TEST(Simulation, TheShortcutForOneSeatChangesNoRound) {
    for (const Scenario& table : {Scenario{.set = "decks=1 penetration=90 surrender=late charlie=5 burn_cards=2"},
                                  Scenario{.preset = "european"}, Scenario{.preset = "double-exposure"},
                                  Scenario{.preset = "free-double", .set = "hole_card=no-peek"},
                                  Scenario{.preset = "spanish"}, Scenario{.preset = "swap", .set = "decks=infinite"},
                                  Scenario{.preset = "spanish", .set = "decks=infinite swap=true hole_card=none"}}) {
        const Playbook playbook(chartFor(table));
        Simulation simulation{.rounds = 100'000, .seed = "short", .takesOutLuck = false};
        const RoundSums flat = simulate(playbook, simulation).at(0);
        simulation.counting = CountingMethod();
        const Takings counted = simulate(playbook, simulation);
        RoundSums all;
        for (int count = -largestCount; count <= largestCount; ++count) {
            all += counted.at(count);
        }
        EXPECT_EQ(flat, all) << table.preset.toStdString();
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
    const BetRamp ramp = suggestRamp(basic, {.limits = {.lowest = 1, .highest = 8}});
    EXPECT_EQ(ramp.betAt(-3), 1);
    EXPECT_EQ(ramp.betAt(12), 8);
    const Outlook plain(basic, ramp);
    const Outlook indexed(simulate(Playbook(chart, deriveIndexPlays(chart, {})), simulation), ramp);
    EXPECT_GT(plain.mean, 4 * plain.standardError);
    EXPECT_GT(indexed.mean - plain.mean, 4 * std::hypot(plain.standardError, indexed.standardError));
}

// Don Schlesinger's Blackjack Attack has about 1.3 for the variance of a hand, and 0.5 for the covariance of two.
TEST(Simulation, TwoHandsShareTheDealersLuck) {
    const Playbook playbook(chartFor({}));
    Simulation simulation{.rounds = 500'000, .counting = CountingMethod(), .seed = "two", .takesOutLuck = false};
    const double ofOne = std::pow(Outlook(simulate(playbook, simulation), {}).deviation, 2);
    simulation.hands = {{{-largestCount, 2}}};
    const Outlook two(simulate(playbook, simulation), {});
    EXPECT_NEAR((std::pow(two.deviation, 2) / 2) - ofOne, 0.48, 0.03);
    EXPECT_DOUBLE_EQ(two.averageBet, 2);
}

TEST(Simulation, ABackCounterPlaysOnBelowTheCountToEnterAndLosesTimeByWalking) {
    const Playbook playbook(chartFor({}));
    const auto run = [&](const BackCounting& habit) {
        return simulate(playbook,
                        {.rounds = 100'000, .counting = CountingMethod(), .seed = "back", .backCounting = habit});
    };
    const Takings all = run({});
    const Takings late = run({.enter = 2, .leave = 0});
    EXPECT_EQ(late.rounds(), 100'000);
    EXPECT_EQ(late.at(2), all.at(2));
    EXPECT_THAT(late.at(0).rounds, testing::AllOf(testing::Gt(0), testing::Lt(all.at(0).rounds / 2)));
    EXPECT_EQ(late.at(-1).rounds, 0);

    const auto playedWith = [&](int rounds) {
        return Outlook(run({.enter = 2, .leave = 0, .walk = -1, .roundsToWalk = rounds}), {}).played;
    };
    EXPECT_GT(playedWith(0), Outlook(late, {}).played);
    EXPECT_LT(playedWith(40), Outlook(late, {}).played);
}

TEST(Simulation, ASideCountOfAcesFindsBetterBets) {
    const Playbook playbook(chartFor({.set = "decks=1"}));
    const auto gain = [&](bool countsAces) {
        const CountingMethod method{.tags = countingSystems.at(3).tags, .countsAcesAside = countsAces};
        return Outlook(simulate(playbook, {.rounds = 300'000, .counting = method, .seed = "aces"}),
                       {.base = 0, .steps = {{3, 1}}});
    };
    const Outlook with = gain(true);
    EXPECT_GT(with.mean - gain(false).mean, 3 * with.standardError);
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
    EXPECT_EQ(suggestRamp(coinTosses(), {.limits = {.lowest = 5, .highest = 80}, .bankroll = 10'000}),
              (BetRamp{.base = 5, .steps = {{1, 50}, {2, 80}}}));
    EXPECT_EQ(suggestRamp(coinTosses(), {.limits = {.lowest = 10, .highest = 500}, .bankroll = 12'100}),
              (BetRamp{.base = 10, .steps = {{1, 60}, {2, 125}}}))
        << "in round chips";
}

TEST(Outlook, ARampForARiskKeepsToItAndWinsLessForLessRisk) {
    const auto forRisk = [](double risk) {
        return Outlook(
            coinTosses(),
            suggestRamp(coinTosses(), {.limits = {.lowest = 1, .highest = 500}, .bankroll = 10'000, .risk = risk}));
    };
    EXPECT_THAT(forRisk(0.135).riskOfRuin(10'000), testing::AllOf(testing::Le(0.135), testing::Gt(0.09)));
    EXPECT_LE(forRisk(0.01).riskOfRuin(10'000), 0.01);
    EXPECT_LT(forRisk(0.01).mean, forRisk(0.135).mean);
}

TEST(Outlook, ATripGoesAsSoManyTossesOfACoinDo) {
    const Outlook outlook(coinTosses(), {});
    constexpr int trips = 4000;
    QRandomGenerator random(5);
    int ruined = 0;
    int reached = 0;
    for (int trip = 0; trip < trips; ++trip) {
        int gain = 0;
        bool hasReached = false;
        for (int toss = 0; toss < 1000 && gain > -20; ++toss) {
            gain += random.bounded(400) < 201 ? 1 : -1;
            hasReached = hasReached || gain == 30;
        }
        ruined += gain == -20 ? 1 : 0;
        reached += hasReached ? 1 : 0;
    }
    EXPECT_NEAR(outlook.riskOfATrip(1000, 20), static_cast<double>(ruined) / trips, 0.025);
    EXPECT_NEAR(outlook.chanceOfGaining(30, 1000, 20), static_cast<double>(reached) / trips, 0.025);

    EXPECT_NEAR(outlook.riskOfATrip(1e9, 200), outlook.riskOfRuin(200), 1e-9);
    for (const double rounds : {1e5, 1e9}) {
        EXPECT_NEAR(outlook.chanceOfGaining(30, rounds, 20), 0.4607, 1e-4) << "the gambler's ruin";
    }
}

} // namespace
} // namespace holecard::test
