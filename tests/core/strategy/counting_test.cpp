#include "common/counting_words.h"
#include "strategy/indices.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

constexpr Tags ko = countingSystems.at(1).tags;
constexpr Tags hiOptTwo = countingSystems.at(3).tags;
constexpr Tags redSeven = countingSystems.back().tags;

TEST(Counting, ThePublishedSystemsAreSoundAndTwoAreUnbalanced) {
    for (const CountingSystem& system : countingSystems) {
        EXPECT_EQ(checkTags(system.tags), std::nullopt) << system.key;
        EXPECT_EQ(system.tags.imbalance() != 0, system.key == "ko" || system.key == "red-7") << system.key;
    }
}

TEST(Counting, GoesByTheCardsShown) {
    const TestTable table = dealt("2 5 T 6", {.set = "decks=1"});
    EXPECT_EQ(Counter({}, {.decks = 1}).read(table.view().shoe).running, 2)
        << "in halves, and without the 6 in the hole";
}

TEST(Counting, KoStartsAtFourLessFourForEachDeckAndIsNeverDivided) {
    const Counter counter({.tags = ko}, {.decks = 6});
    EXPECT_EQ(counter.start(), -40);
    EXPECT_EQ(counter.count(-8, 104), -4);
}

TEST(Counting, Red7StartsAtMinusTwoForEachDeckAndCountsOnlyTheRedSevens) {
    const Counter counter({.tags = redSeven}, {.decks = 6});
    EXPECT_EQ(counter.read(seated("").view().shoe).forPlays, -12);
    EXPECT_EQ(counter.read(dealt("7h 7s 7d 7h").view().shoe).forPlays, -10);
}

TEST(Counting, AnUnbalancedSystemMayBeDividedFromAnyStart) {
    for (const std::optional<int> start : {std::optional<int>(), std::optional(10)}) {
        const Counter counter({.tags = ko, .start = start, .alwaysDivides = true}, {.decks = 6});
        EXPECT_EQ(counter.start(), 2 * start.value_or(-20));
        EXPECT_EQ(counter.count(counter.start(), 312), 0);
        EXPECT_EQ(counter.count(counter.start() + 48, 100), 4) << "the pivot";
        EXPECT_EQ(counter.count(counter.start() + 40, 104), 2);
    }
}

TEST(Counting, AnotherStartMovesEveryIndexOfARunningCountByAsMuch) {
    const Chart chart({.decks = 2});
    std::vector<IndexPlay> moved = deriveIndexPlays(chart, {.tags = ko}, 10);
    for (IndexPlay& play : moved) {
        play.index += 14;
    }
    EXPECT_TRUE(deriveIndexPlays(chart, {.tags = ko, .start = 10}, 10) == moved);
}

TEST(Counting, ASideCountOfAcesMovesOnlyTheCountForBets) {
    const ShoeView shoe = dealt("A 9 A 9", {.set = "decks=1"}).view().shoe;
    const CountReading reading =
        Counter({.tags = hiOptTwo, .judging = Judging::Whole, .countsAcesAside = true}, {.decks = 1}).read(shoe);
    EXPECT_EQ(reading.acesSeen, 2);
    EXPECT_EQ(reading.forPlays, 0);
    EXPECT_EQ(reading.forBets, -4);
}

TEST(Counting, TheTrueCountIsJudgedAndRoundedAsAsked) {
    const auto counts = [](int running, int cards, Judging judging) {
        std::vector<int> found;
        for (const Rounding rounding : {Rounding::Floor, Rounding::Truncate, Rounding::Round}) {
            found.push_back(
                Counter({.judging = judging, .rounding = rounding}, {.decks = 6}).count(2 * running, cards));
        }
        return found;
    };
    EXPECT_THAT(counts(7, 104, Judging::Exact), ElementsAre(3, 3, 4));
    EXPECT_THAT(counts(-7, 104, Judging::Exact), ElementsAre(-4, -3, -4));
    EXPECT_THAT(counts(-1, 260, Judging::Exact), ElementsAre(-1, 0, 0));
    EXPECT_THAT(counts(12, 70, Judging::Whole), ElementsAre(12, 12, 12));
    EXPECT_THAT(counts(12, 70, Judging::Half), ElementsAre(8, 8, 8));
    EXPECT_THAT(counts(12, 70, Judging::Quarter), ElementsAre(9, 9, 10));
    EXPECT_THAT(counts(2, 3, Judging::Whole), ElementsAre(2, 2, 2)) << "never no decks";
}

ChartCell hard(int total, int up) {
    return {.row = {.number = total}, .up = static_cast<CardKind>(up - 1)};
}

ChartCell tens(int up) {
    return {.row = {.part = ChartPart::Pairs, .number = 10}, .up = static_cast<CardKind>(up - 1)};
}

// The well-known "Illustrious 18" and "Fab 4". Published lists of the surrenders differ by one.
TEST(IndexPlays, ForHiLoAreThePublishedOnes) {
    const std::vector<IndexPlay> published{{{}, Insure, 3},
                                           {tens(5), Split, 5},
                                           {tens(6), Split, 4},
                                           {hard(16, 10), Stand, 0},
                                           {hard(15, 10), Stand, 4},
                                           {hard(16, 9), Stand, 5},
                                           {hard(12, 2), Stand, 3},
                                           {hard(12, 3), Stand, 2},
                                           {hard(12, 4), Stand, 0},
                                           {hard(12, 5), Stand, -2},
                                           {hard(12, 6), Stand, -1},
                                           {hard(13, 2), Stand, -1},
                                           {hard(13, 3), Stand, -2},
                                           {hard(11, 1), Double, 1},
                                           {hard(10, 10), Double, 4},
                                           {hard(10, 1), Double, 4},
                                           {hard(9, 2), Double, 1},
                                           {hard(9, 7), Double, 3},
                                           {hard(14, 10), Surrender, 3},
                                           {hard(15, 10), Surrender, 0},
                                           {hard(15, 9), Surrender, 2},
                                           {hard(15, 1), Surrender, 1}};
    const Chart chart({});
    const std::vector<IndexPlay> usual = deriveIndexPlays(chart, {});
    const std::vector<IndexPlay> withSurrender = deriveIndexPlays(Chart({.surrender = Surrender::Late}), {});
    for (const IndexPlay& play : published) {
        const std::vector<IndexPlay>& derived = play.action == Surrender ? withSurrender : usual;
        const auto ours = std::ranges::find_if(
            derived, [&](const IndexPlay& each) { return each.cell == play.cell && each.action == play.action; });
        ASSERT_NE(ours, derived.end()) << describe(play, chart).toStdString();
        EXPECT_TRUE(ours->rising);
        // Published lists differ by one on the close ones.
        const bool isClose = play.action == Surrender || play.cell == hard(10, 1);
        EXPECT_NEAR(ours->index, play.index, isClose ? 1 : 0) << describe(play, chart).toStdString();
    }
}

TEST(IndexPlays, SixteenStandsAgainstATenFromZeroWithFewDecksToo) {
    for (const int decks : {1, 2}) {
        EXPECT_THAT(deriveIndexPlays(Chart({.decks = decks}), {}),
                    testing::Contains(IndexPlay{hard(16, 10), Stand, 0}));
    }
}

TEST(IndexPlays, KoInsuresWhereADirectSumSaysThatItFirstGains) {
    for (const int decks : {6, 8}) {
        EXPECT_THAT(deriveIndexPlays(Chart({.decks = decks}), {.tags = ko}),
                    testing::Contains(IndexPlay{{}, Insure, 2}));
    }
}

TEST(IndexPlays, FollowHowTheCountIsRounded) {
    const auto insuresFrom = [](Rounding rounding) {
        return deriveIndexPlays(Chart({.decks = 2}), {.rounding = rounding}, 1).at(0).index;
    };
    EXPECT_EQ(insuresFrom(Rounding::Floor), 2);
    EXPECT_EQ(insuresFrom(Rounding::Round), 3);
}

TEST(Playbook, ListsEveryPlayOfACellInItsOrder) {
    const IndexPlay stand{hard(15, 10), Stand, 4};
    const IndexPlay surrender{hard(15, 10), Surrender, 0};
    const Playbook playbook(Chart({.surrender = Surrender::Late}), {stand, surrender, {hard(16, 10), Stand, 0}});
    EXPECT_THAT(playbook.stepsAt(hard(15, 10)),
                ElementsAre(testing::FieldsAre(Surrender, surrender), testing::FieldsAre(Stand, stand)));
    EXPECT_EQ(playbook.stepsAt(hard(16, 10)).at(0).action, Surrender);
    EXPECT_EQ(playbook.stepsAt(hard(16, 10)).at(0).play, std::nullopt);
    EXPECT_EQ(describe(stand, playbook.chart()), "Hard 15 against 10, if you may not surrender: Stand from +4 up");
    EXPECT_EQ(describe(stand, Chart({})), "Hard 15 against 10: Stand from +4 up");
}

TEST(IndexPlays, ComeMostValuableFirstAndFollowTheRules) {
    const std::vector<IndexPlay> best = deriveIndexPlays(Chart({}), {}, 2);
    ASSERT_EQ(best.size(), 2U);
    EXPECT_EQ(best[0].action, Insure);
    EXPECT_EQ(best[1].cell, hard(16, 10));
    EXPECT_THAT(deriveIndexPlays(Chart({.doubleOn = DoubleOn::None, .insurance = false}), {}),
                testing::Each(testing::Field(&IndexPlay::action, testing::AnyOf(Stand, Split))));
    EXPECT_THAT(deriveIndexPlays(Chart({.decks = std::nullopt}), {}), IsEmpty());
}

TEST(Playbook, APairGoesByItsTotalsIndexUnlessItIsSplit) {
    const Playbook playbook(Chart({.surrender = Surrender::Late}),
                            {{hard(10, 10), Double, 4}, {hard(16, 10), Surrender, -3}});
    const std::vector legal{Hit, Stand, Double, Split, Surrender};
    const auto pairOf = [](int points) {
        return ChartCell{.row = {.part = ChartPart::Pairs, .number = points}, .up = tenKind};
    };
    EXPECT_EQ(playbook.choose(pairOf(5), 4, legal), Double);
    EXPECT_EQ(playbook.choose(pairOf(5), 3, legal), Hit);
    EXPECT_EQ(playbook.choose(pairOf(8), 0, legal), Split);
}

TEST(Playbook, AnswersEachQuestionByItsOwnIndexAndTheRestByTheChart) {
    const Playbook playbook(Chart({.surrender = Surrender::Late}),
                            {{hard(15, 10), Surrender, 0}, {hard(15, 10), Stand, 4}, {{}, Insure, 3}});
    const std::vector first{Hit, Stand, Double, Surrender};
    const std::vector later{Hit, Stand};
    EXPECT_EQ(playbook.choose(hard(15, 10), -1, first), Hit);
    EXPECT_EQ(playbook.choose(hard(15, 10), 4, first), Surrender);
    EXPECT_EQ(playbook.choose(hard(15, 10), 3, later), Hit);
    EXPECT_EQ(playbook.choose(hard(15, 10), 4, later), Stand);
    EXPECT_EQ(playbook.choose(hard(11, 6), -20, first), Double);
    EXPECT_EQ(playbook.answerToInsurance(2), Decline);
    EXPECT_EQ(playbook.answerToInsurance(3), Insure);
}

} // namespace
} // namespace holecard::test
