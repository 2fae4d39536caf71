#include "cards/random_stream.h"
#include "drills/count_drills.h"
#include "drills/hand_drill.h"
#include "store/training_settings.h"
#include "strategy/basic_player.h"
#include "support/saved_table.h"

#include <cmath>
#include <set>

namespace holecard::test {
namespace {

using enum Action;

Dice fixedDice() {
    return [stream = std::make_shared<RandomStream>("dice", 0)](int bound) {
        return static_cast<int>(stream->below(bound));
    };
}

std::vector<std::string> manyKeys() {
    std::vector<std::string> keys;
    while (keys.size() < 200) {
        keys.push_back(std::to_string(keys.size()));
    }
    return keys;
}

/// The questions, from 1, at which one that was missed comes back, if all answers are right from then on.
std::vector<int> returnsOfAMiss(double cost) {
    const std::vector<std::string> keys = manyKeys();
    const Dice dice = fixedDice();
    Repetition repetition;
    repetition.noteMiss("7", cost);
    std::vector<int> returns;
    for (int question = 1; question <= 50; ++question) {
        const std::string& key = keys.at(repetition.next(keys, dice));
        if (key == "7") {
            returns.push_back(question);
        }
        repetition.noteRight(key);
    }
    return returns;
}

TEST(Repetition, AMissComesBackTheSoonerAndMoreOftenTheMoreItCost) {
    EXPECT_THAT(returnsOfAMiss(0.5), ElementsAre(3, 10, 29));
    EXPECT_THAT(returnsOfAMiss(0), ElementsAre(9, 34));
}

TEST(Repetition, WhatIsKnownWaitsUntilAllHaveBeenAsked) {
    const std::vector<std::string> keys = manyKeys();
    const Dice dice = fixedDice();
    Repetition repetition;
    const std::size_t first = repetition.next(keys, dice);
    repetition.noteRight(keys[first]);
    while (std::cmp_less(repetition.asked, keys.size())) {
        repetition.noteRight(keys.at(repetition.next(keys, dice)));
    }
    EXPECT_EQ(repetition.memories.size(), keys.size());
    EXPECT_EQ(repetition.next(keys, dice), first);
}

TEST(HandDrill, DealsEachCellOfItsPartAsARealHand) {
    const Chart chart({});
    const HandDrill drill(Drill::Pairs, Playbook(chart), {});
    const Dice dice = fixedDice();
    Repetition repetition;
    std::set<ChartCell> cells;
    for (int hand = 0; hand < 100; ++hand) {
        const HandQuestion question = drill.ask(repetition, dice);
        ASSERT_TRUE(question.table.allows(Split));
        EXPECT_EQ(question.advice.indexed, basicAction(question.table, chart));
        cells.insert(chartCellAt(question.table).value());
        repetition.noteRight(question.key);
    }
    EXPECT_EQ(cells.size(), 100U);
    EXPECT_TRUE(HandDrill(Drill::Soft, Playbook(Chart({.softAces = false})), {}).isEmpty());
}

TEST(HandDrill, AsksAnIndexPlayFromBothSidesOfItsIndex) {
    const ChartCell sixteen{.row = {.number = 16}, .up = tenKind};
    const HandDrill drill(Drill::Indices, Playbook(Chart({.surrender = Surrender::Late}), {{sixteen, Stand, 1}}), {});
    const Dice dice = fixedDice();
    std::set<std::pair<int, Action>> answers;
    for (int hand = 0; hand < 40; ++hand) {
        const Advice advice = drill.ask({}, dice).advice;
        answers.emplace(advice.count, advice.indexed);
    }
    using Answer = std::pair<int, Action>;
    EXPECT_THAT(answers, ElementsAre(Answer{-1, Hit}, Answer{0, Hit}, Answer{1, Stand}, Answer{2, Stand}));
}

TEST(CountDrills, ADeckCountsDownToMinusWhatWasSetAside) {
    const Tags tags = countingSystems.back().tags;
    const Countdown deck(tags, 1, fixedDice());
    int rest = 0;
    for (const Card card : deck.setAside) {
        rest += tags.of(card);
    }
    EXPECT_EQ(deck.runningCount, tags.imbalance() - rest);
    EXPECT_EQ(Countdown(tags, 8, fixedDice()).cards.size(), 412U);
    EXPECT_EQ(std::set(deck.cards.begin(), deck.cards.end()).size(), 48U);
}

TEST(CountDrills, ATrayIsNeverNearTheEdgeOfItsAnswer) {
    const Dice dice = fixedDice();
    for (int tray = 0; tray < 100; ++tray) {
        const TrayQuestion question({}, 6, {}, dice);
        EXPECT_NEAR(312 - question.discards, 52 * question.decksLeft, 4);
        EXPECT_EQ(question.trueCount, std::floor(question.runningCount / 2.0 / question.decksLeft));
    }
    EXPECT_EQ(TrayQuestion({.tags = countingSystems.at(1).tags}, 6, {}, dice).trueCount, std::nullopt);
}

TEST(Training, IsSavedWholeWithEachSystemsOwnPlan) {
    Training training{.method = {.judging = Judging::Quarter, .rounding = Rounding::Round},
                      .unit = 25,
                      .display = CountDisplay::Asked,
                      .hidesTotals = true,
                      .gradesBets = true};
    training.planToChange({}) = {
        .playsKept = 4,
        .edits = {{{ChartCell{.row = {.part = ChartPart::Pairs, .number = 1}, .up = tenKind}, Split, -8, false}, false},
                  {{ChartCell{.row = {.number = 10}, .up = aceKind}, Double, 3}},
                  {{{}, Insure, 2}}}};
    training.planToChange({}).type({.action = Insure, .index = 5}, {.decks = 2, .dealerHitsSoft17 = true});
    training.method.tags = {{0, 1, 2, 2, 3, 2, 2, 0, 0, -3}};
    training.planToChange({}).ramp = BetRamp{.base = 0, .steps = {{-1, 1}, {3, 8}}};
    DrillProgress progress{.sets = {{.right = 19, .asked = 20, .seconds = 31.5}}};
    progress.repetition.noteMiss("a", 0.25);

    const GameFolder folder;
    {
        Store store(folder.path());
        saveTraining(store, training);
        saveProgress(store, Drill::Soft, "Ann", progress);
    }
    Store store(folder.path());
    EXPECT_TRUE(savedTraining(store) == training);
    EXPECT_TRUE(savedProgress(store, Drill::Soft, "Ann") == progress);
    EXPECT_TRUE(savedProgress(store, Drill::Hard, "Ann") == DrillProgress());
    store.setSetting("training", R"({"count": "1,2", "display": 7, "plans": {"x": []}})");
    EXPECT_TRUE(savedTraining(store) == Training());
}

TEST(Training, ATickFollowsThePlayToOtherGamesButANumberDoesNot) {
    const Rules oneDeck{.decks = 1};
    const std::vector<IndexPlay> derived{{.action = Insure, .index = 1}};
    SystemPlan plan{.playsKept = 0};
    plan.keep(derived.front(), true);
    plan.type({.action = Insure, .index = 4}, {});
    EXPECT_EQ(plan.keptOf(derived, oneDeck).at(0).index, 1);
    EXPECT_EQ(plan.keptOf(derived, {.penetration = 50, .minBet = 25}).at(0).index, 4);

    plan.type({.action = Insure, .index = 2}, oneDeck);
    plan.dropChanges({});
    EXPECT_EQ(plan.appliedTo(derived, {}).at(0).play.index, 1);
    EXPECT_EQ(plan.appliedTo(derived, oneDeck).at(0).play.index, 2);
}

TEST(Training, ANumberThatWasSavedWithoutItsGameHoldsUntilAnotherIsTyped) {
    const std::vector<IndexPlay> derived{{.action = Insure, .index = 1}};
    SystemPlan plan{.edits = {{.play = {.action = Insure, .index = 7}}}};
    plan.keep(derived.front(), true);
    plan.type({.action = Insure, .index = 2}, {.decks = 1});
    EXPECT_EQ(plan.keptOf(derived, {}).at(0).index, 7);
    EXPECT_EQ(plan.keptOf(derived, {.decks = 1}).at(0).index, 2);
}

TEST(Training, ARampByRunningCountStaysWithItsDecks) {
    const Rules oneDeck{.decks = 1};
    Training training;
    training.method.tags = countingSystems.at(1).tags;
    training.planToChange({}).ramp = BetRamp{.steps = {{-4, 10}}};
    EXPECT_EQ(training.rampAt(oneDeck).betAt(0), 1);
}

TEST(Training, TheUsualRampSuitsTheSystemAndKeepsToTheTablesLimits) {
    Training training{.unit = 100};
    EXPECT_EQ(training.inChips(training.rampAt({}), {}),
              (BetRamp{.base = 100, .steps = {{2, 200}, {3, 400}, {4, 500}, {5, 500}}}));
    training.method.tags = countingSystems.at(1).tags;
    EXPECT_EQ(training.rampAt({}).betAt(-20), 1);
    EXPECT_EQ(training.rampAt({}).betAt(4), 4) << "KO's pivot is a true count of about 4";
}

TEST(Training, KeepsAMethodsChoicesAndAPlanForEachStart) {
    const GameFolder folder;
    Store store(folder.path());
    Training training{.method = {.tags = countingSystems.back().tags, .start = 0, .countsAcesAside = true}};
    training.planToChange({}).ramp = BetRamp{.steps = {{12, 4}}, .hands = {{{12, 2}}}};
    saveTraining(store, training);
    EXPECT_TRUE(savedTraining(store) == training);
    training.method.start.reset();
    EXPECT_EQ(training.rampAt({}).hands.most(), 1);
}

} // namespace
} // namespace holecard::test
