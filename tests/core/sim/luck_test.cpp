#include "sim/outlook.h"
#include "sim/simulation.h"
#include "strategy/indices.h"
#include "support/test_table.h"

#include <gmock/gmock.h>

#include <cmath>

namespace holecard::test {
namespace {

Playbook playbookAt(const Scenario& scenario, std::size_t indexPlays = 0) {
    const Chart chart(setupFor("", scenario).rules);
    return Playbook(chart, deriveIndexPlays(chart, {}, indexPlays));
}

const BetRamp& steepRamp() {
    static const BetRamp ramp{.steps = {{2, 4}, {3, 8}, {4, 12}}};
    return ramp;
}

// With infinite decks the chart is the best play, so the exact edge shows any bias down to a few parts in 100,000.
TEST(Luck, TakenOutLeavesTheExactEdge) {
    for (const Scenario& table : {Scenario{.set = "decks=infinite surrender=late"},
                                  Scenario{.preset = "european", .set = "decks=infinite surrender=early"},
                                  Scenario{.preset = "double-exposure", .set = "decks=infinite"}}) {
        const Playbook playbook = playbookAt(table);
        const Outlook outlook(simulate(playbook, {.rounds = 300'000, .seats = 2, .seed = "exact"}), {});
        EXPECT_LT(outlook.standardError, 1e-4);
        EXPECT_NEAR(outlook.mean, -playbook.chart().houseEdge(), 4 * outlook.standardError)
            << table.preset.toStdString();
    }
}

// The same cards are dealt either way, and the luck of so many rounds is within the plain error of 0.
TEST(Luck, AveragesNothingInAnyGameAndLeavesTheDeviation) {
    for (const auto& [table, seats] : {std::pair{Scenario{.set = "decks=1 penetration=90"}, 7},
                                       {Scenario{.preset = "european", .set = "decks=1 burn_cards=3"}, 1},
                                       {Scenario{.preset = "free-double", .set = "decks=1 swap=true"}, 2}}) {
        const Playbook playbook = playbookAt(table, 18);
        Simulation simulation{
            .rounds = 600'000, .seats = seats, .counting = CountingMethod(), .seed = "same", .threads = 2};
        const Outlook steady(simulate(playbook, simulation), steepRamp());
        simulation.takesOutLuck = false;
        const Outlook plain(simulate(playbook, simulation), steepRamp());
        EXPECT_NEAR(steady.mean, plain.mean, 3 * plain.standardError) << table.set.toStdString();
        EXPECT_LT(steady.standardError, plain.standardError);
        EXPECT_EQ(steady.deviation, plain.deviation);
    }
}

TEST(Luck, TheErrorIsTheSpreadOverSeeds) {
    const Playbook playbook = playbookAt({});
    constexpr int seeds = 40;
    double sum = 0;
    double squares = 0;
    double claimed = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const Outlook outlook(
            simulate(playbook, {.rounds = 20'000, .counting = CountingMethod(), .seed = std::to_string(seed)}),
            steepRamp());
        sum += outlook.mean;
        squares += outlook.mean * outlook.mean;
        claimed += outlook.standardError / seeds;
    }
    EXPECT_NEAR(std::sqrt((squares - (sum * sum / seeds)) / (seeds - 1)) / claimed, 1, 0.3);
}

TEST(Luck, APrecisionStopsAtTheSameRoundOnAnyNumberOfThreads) {
    const Playbook playbook = playbookAt({});
    constexpr double wanted = 9e-5;
    Simulation simulation{.rounds = mostSimulatedRounds, .seed = "precise", .excessError = [](const Takings& takings) {
                              return Outlook(takings, {}).standardError / wanted;
                          }};
    const Takings alone = simulate(playbook, simulation);
    EXPECT_THAT(Outlook(alone, {}).standardError, testing::AllOf(testing::Le(wanted), testing::Gt(wanted / 2)));
    EXPECT_GT(alone.rounds(), 500'000) << "more than one stage";
    simulation.threads = 2;
    EXPECT_TRUE(simulate(playbook, simulation) == alone);
}

TEST(Luck, IsTakenOutOfSeveralHandsToo) {
    const Playbook playbook = playbookAt({.set = "decks=infinite"});
    const Outlook outlook(
        simulate(playbook,
                 {.rounds = 200'000, .seats = 2, .counting = CountingMethod(), .seed = "hands", .hands = {{{0, 3}}}}),
        {});
    EXPECT_LT(outlook.standardError, 3e-4);
    EXPECT_NEAR(outlook.mean, -3 * playbook.chart().houseEdge(), 4 * outlook.standardError);
}

} // namespace
} // namespace holecard::test
