#include "contests/daily_shoe.h"
#include "contests/tournament.h"
#include "progress/badges.h"
#include "progress/next_step.h"
#include "store/training_settings.h"
#include "support/printers.h"
#include "support/saved_table.h"

#include <gmock/gmock.h>

namespace holecard::test {
namespace {

/// The record after one round with these cards, in a game that is no practice.
TrackRecord after(const QString& cards, std::initializer_list<Action> plays, TrackRecord record = {},
                  const QString& person = "P1") {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor(cards, {}));
    table.deal({10});
    table.play(plays);
    RoundRecord round = table.history().at(0).record;
    round.table.practice = false;
    record.add(round, person);
    return record;
}

QStringList earnedWith(const Achievements& done) {
    QStringList names;
    for (const Badge& badge : badgesFor(done)) {
        if (badge.isEarned) {
            names << badge.name;
        }
    }
    return names;
}

TEST(TrackRecord, MarksEachDecisionInItsPartOfTheChart) {
    using enum Action;
    TrackRecord record = after("8 A 8 6 3 T K", {Decline, Split, Hit, Stand});
    record = after("A 9 7 T", {Stand}, record);
    EXPECT_EQ(record.mastery[0].marks + u' ' + record.mastery[1].marks + u' ' + record.mastery[2].marks + u' ' +
                  record.mastery[3].marks,
              "11 0 1 1");
    EXPECT_EQ(record.longestRun, 4);
    EXPECT_EQ(record.run, 0);
}

TEST(TrackRecord, LeavesOutOtherPeopleAndPractice) {
    EXPECT_TRUE(after("T 9 T 9", {Action::Stand}, {}, "Bob") == TrackRecord());
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("T 9 T 9", {}));
    table.standRound();
    TrackRecord record;
    record.add(table.history().at(0).record, "P1");
    EXPECT_TRUE(record == TrackRecord());
}

TEST(TrackRecord, ACountersIndexPlayIsRightEvenWhereItCostsALittle) {
    const GameFolder folder;
    // Hi-Lo stands on 7, 6, 3 against a ten, where the chart and the cards left both hit.
    SavedTable table(folder.path(), setupFor("7 T 6 9 3", {}));
    saveTraining(table.store(), {.gradesBets = true});
    table.deal({10});
    table.play({Action::Hit, Action::Stand});
    PastRound round = table.history().at(0);
    round.record.table.practice = false;

    TrackRecord byTheChart;
    byTheChart.add(round.record, "P1");
    EXPECT_EQ(byTheChart.mastery[0].marks, "10");
    TrackRecord byThePlan;
    byThePlan.add(round.record, "P1", round.plan.get());
    EXPECT_EQ(byThePlan.mastery[0].marks, "11");
}

TEST(TrackRecord, OldMistakesDropOutOfMastery) {
    TrackRecord record;
    record.mastery[0].marks = "000" + QString(37, u'1');
    EXPECT_FALSE(record.mastery[0].isMastered());
    EXPECT_TRUE(after("T 9 9 9", {Action::Stand}, record).mastery[0].isMastered());
}

TEST(Badges, EachRareHandEarnsItsOwn) {
    using enum Action;
    const auto earned = [](const QString& cards, std::initializer_list<Action> plays) {
        return earnedWith({.play = after(cards, plays)});
    };
    EXPECT_THAT(earned("T 9 T 9", {Stand}), IsEmpty());
    EXPECT_THAT(earned("Ah 9 Kh 9", {}), ElementsAre("Natural", "Well Suited"));
    EXPECT_THAT(earned("Js 9 As 9", {}), ElementsAre("Natural", "Well Suited", "The Black Jack"));
    EXPECT_THAT(earned("Ah T Ks A", {}), ElementsAre("Natural", "Standoff"));
    EXPECT_THAT(earnedWith({.play = after("Ah 9 Ks 9", {}, after("Ah 9 Ks 9", {}))}), ElementsAre("Natural", "Encore"));
    EXPECT_THAT(earned("7 9 7 9 7", {Hit}), ElementsAre("Three Sevens"));
    EXPECT_THAT(earned("8 9 6 9 7", {Hit}), ElementsAre("Staircase"));
    EXPECT_THAT(earned("2 9 3 9 4 5 7", {Hit, Hit, Hit}), ElementsAre("The Long Way"));
    EXPECT_THAT(earned("2 9 3 9 2 3 4 5", {Hit, Hit, Hit, Hit, Stand}), ElementsAre("Handful"));
    EXPECT_THAT(earned("8 9 8 9 8 8 T T T T", {Split, Split, Split, Stand, Stand, Stand, Stand}),
                ElementsAre("Quartet"));
    EXPECT_THAT(earned("A 9 A 9 K Q", {Split}), ElementsAre("Twins"));
    EXPECT_THAT(earned("T 2 T 3 2 4 5 T", {Stand}), ElementsAre("Slow Collapse"));
}

TEST(Badges, ThoseForSkillFollowWhatWasAchieved) {
    Achievements done{.play = {.longestRun = 49},
                      .course = {.done = {"aim"}, .bestScore = 24},
                      .drills = {{Drill::Soft, {{.right = 20, .asked = 20}}},
                                 {Drill::Hard, {{.right = 19, .asked = 20}}},
                                 {Drill::Countdown, {{.right = 0, .asked = 1, .seconds = 9}}}},
                      .dailyScores = {{QDate(2027, 1, 5), 19}},
                      .stars = {{.placed = true, .won = true}}};
    EXPECT_THAT(earnedWith(done), ElementsAre("First Steps", "Graduate", "Soft Touch", "Winner"));

    done.play.longestRun = 50;
    done.course.bestScore = 30;
    done.dailyScores[QDate(2027, 1, 6)] = dailyRounds;
    done.stars.assign(tourStops().size(), {.placed = true, .won = true, .flawless = true});
    for (const Drill drill : allDrills) {
        done.drills[drill].push_back({.right = 1, .asked = 1, .seconds = 29});
    }
    EXPECT_EQ(earnedWith(done).size(), 12);
    EXPECT_EQ(badgesFor(done).size(), 24);
}

TEST(TrackRecord, LeavesOutATournamentWhoseSeedWasChosenEvenOnceItIsResumed) {
    const auto recordOf = [](Contest contest) {
        while (!contest.view().isOver()) {
            contest.make(contest.view().bettor ? Action::Deal : quietestOf(contest.view().table.legal));
        }
        TrackRecord record;
        record.add(contest, 0);
        return record;
    };
    const Contest seeded(tournamentAmong({.players = {{.name = "Ann"}, {.name = "Bob"}}, .seed = "known"}, 20));
    EXPECT_TRUE(recordOf(Contest::resumed(seeded.saved()).value()) == TrackRecord());
    EXPECT_FALSE(recordOf(seeded.afresh()) == TrackRecord());
}

TEST(NextStep, GoesFromTheCourseThroughTheWeakestPartToTheContests) {
    using Place = NextStep::Place;
    const QDate today(2027, 1, 5);
    Achievements done{.stars = {Stars()}};
    EXPECT_EQ(nextStepFor(done, today).place, Place::Course);
    done.course.bestScore = passMark;
    done.play.mastery[0].marks = "1110";
    done.play.mastery[1].marks = "100";
    EXPECT_EQ(nextStepFor(done, today).drill, Drill::Soft);
    done.play = {};
    EXPECT_EQ(nextStepFor(done, today).place, Place::Daily);
    done.dailyScores[today] = 3;
    EXPECT_EQ(nextStepFor(done, today).place, Place::Tour);
}

TEST(Drills, EachPersonStartsFromTheProgressThatAReleaseSavedForAll) {
    const GameFolder folder;
    Store store(folder.path());
    store.setSetting("drill/soft", R"({"asked":20,"memories":{},"sets":[[18,20,41.5]]})");
    DrillProgress anns = savedProgress(store, Drill::Soft, "Ann");
    ASSERT_EQ(anns.sets.size(), 1U);
    anns.sets.push_back({.right = 20, .asked = 20});
    saveProgress(store, Drill::Soft, "Ann", anns);
    EXPECT_EQ(savedProgress(store, Drill::Soft, "Ann").sets.size(), 2U);
    EXPECT_EQ(savedProgress(store, Drill::Soft, "Bob").sets.size(), 1U);
}

} // namespace
} // namespace holecard::test
