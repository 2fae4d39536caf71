#include "formats/rule_file.h"
#include "game/replay.h"
#include "store/backup.h"
#include "support/paths.h"
#include "support/saved_table.h"
#include <QFile>

namespace holecard::test {
namespace {

using enum Action;

void copyVersion1(const GameFolder& folder) {
    overwrite(folder.database(), contentsOf(fixture("version-1.sqlite")));
}

// A fixture is never made again: every later release must open these very files.
TEST(Format, AFileOfVersion1OpensWhole) {
    const GameFolder folder;
    copyVersion1(folder);
    SavedTable table(folder.path());
    ASSERT_TRUE(table.resumed());
    EXPECT_EQ(table.view().rules, loadRules("atlantic-city"));
    EXPECT_THAT(table.hands(0), ElementsAre("8 3 T", "8 J"));
    table.play({Hit, Stand, Surrender, Stand});
    EXPECT_EQ(table.hands(0).back(), "8 J 2");
    EXPECT_EQ(table.bankroll(0), 225);
    EXPECT_EQ(table.bankroll(1), 75.5);
    EXPECT_EQ(table.view().players[0].record, (Record{.won = 3, .lost = 2}));

    const std::vector<PastRound> history = table.history();
    ASSERT_EQ(history.size(), 14U);
    EXPECT_TRUE(std::ranges::all_of(history, [](const PastRound& round) { return replay(round.record).has_value(); }));
    EXPECT_EQ(history[11].record.table.bank, chips(-5));
    EXPECT_EQ(table.read([](const History& past) { return past.tallies(allTime); }).at(1),
              (Tally{.playerId = 2,
                     .name = "Юг \"=1\"",
                     .rounds = 11,
                     .hands = {.won = 3, .pushed = 1, .lost = 7},
                     .blackjacks = 1,
                     .net = chips(-17.5)}));
    EXPECT_EQ(table.read(&History::finishedShoeCount), 3);
    EXPECT_EQ(table.store().setting("speed"), "fast");
    EXPECT_EQ(table.store().keptTables().value("Club"), loadRules("downtown"));
    EXPECT_THAT(table.store().takeRepairs(), IsEmpty());
}

TEST(Format, AFileOfVersion2OpensWhole) {
    const GameFolder folder;
    overwrite(folder.database(), contentsOf(fixture("version-2.sqlite")));
    SavedTable table(folder.path());
    ASSERT_TRUE(table.resumed());
    EXPECT_THAT(table.hands(3), ElementsAre("8 Q"));
    EXPECT_EQ(std::ranges::count(table.view().players, true, &PlayerView::computer), 6);
    EXPECT_EQ(table.history().size(), 51U);
    EXPECT_EQ(table.store().setting("coach"), "explain odds perfect");

    const ReportCard card =
        table.read([](const History& past) { return past.reportCard(allTime, 1, Standard::Perfect); });
    EXPECT_EQ(card.now().rounds, 51);
    EXPECT_NEAR(card.now().sums.mistakes, 101.675, 0.001);
    EXPECT_EQ(card.allAttempts().missed, 39);
    EXPECT_EQ(card.mistakes.at(0).round, 28);
    EXPECT_THAT(table.store().takeRepairs(), IsEmpty());
}

TEST(Format, AFileOfVersion3OpensWhole) {
    const GameFolder folder;
    overwrite(folder.database(), contentsOf(fixture("version-3.sqlite")));
    SavedTable table(folder.path());
    ASSERT_TRUE(table.resumed());
    EXPECT_EQ(table.view().phase, Phase::Swap);
    EXPECT_THAT(table.hands(), ElementsAre("K 6", "5 Q"));
    EXPECT_EQ(table.view().seats[0].sideBets.at(0).net, chips(-5));

    const SeatView seat = table.history().at(0).record.table.seats.at(0);
    EXPECT_EQ(seat.sideBets.at(0).net, chips(30));
    EXPECT_EQ(seat.hands.at(1).free, chips(20));
    EXPECT_EQ(seat.hands.at(2).opening, 1);
    EXPECT_EQ(seat.net, chips(50));
    EXPECT_THAT(table.store().takeRepairs(), IsEmpty());
}

TEST(Format, AnOlderFileIsMigratedStepByStepForAWriterOrAReader) {
    Migrations later = migrations();
    later.emplace_back(
        [](Database& database) { database.run("ALTER TABLE players ADD COLUMN colour TEXT DEFAULT 'red'"); });
    later.emplace_back([](Database& database) { database.run("UPDATE players SET colour = 'dark ' || colour"); });
    for (const bool writes : {true, false}) {
        const GameFolder folder;
        copyVersion1(folder);
        DataFolder files(folder.path(), later);
        Database& database = writes ? files.openForWriting() : files.openForReading();
        EXPECT_EQ(database.number("PRAGMA user_version"), std::ssize(later));
        EXPECT_EQ(database.run("SELECT colour FROM players").at(0).first().toString(), "dark red");
    }
}

TEST(Format, AReaderLeavesAnOlderFileAsItIs) {
    const GameFolder folder;
    copyVersion1(folder);
    const auto files = folder.contents();
    EXPECT_EQ(History(DataFolder(folder.path()).openForReading()).rounds(1, 13).size(), 13U);
    EXPECT_TRUE(folder.contents() == files);
}

TEST(Format, AFileIsCopiedBeforeItIsMigrated) {
    Migrations later = migrations();
    later.emplace_back([](Database& database) { database.run("DELETE FROM hands"); });
    const GameFolder folder;
    copyVersion1(folder);
    DataFolder(folder.path(), later).openForWriting();
    DataFolder(folder.path(), later).openForWriting();
    const QStringList copies = folder.files("holecard-version-1-*");
    ASSERT_EQ(copies.size(), 1);
    EXPECT_EQ(inspectBackup(folder.filePath(copies.first())).rounds, 13);
}

TEST(Format, AMigrationThatFailsIsNoDamageAndChangesNothing) {
    for (const char* mistake : {"ALTER TABLE no_such_table ADD COLUMN x", "UPDATE players SET name = 'the same'"}) {
        Migrations later = migrations();
        later.emplace_back([&](Database& database) {
            database.run("DROP TABLE hands");
            database.run(mistake);
        });
        const GameFolder folder;
        copyVersion1(folder);
        const auto files = folder.contents();
        {
            DataFolder data(folder.path(), later);
            EXPECT_THAT([&] { data.openForWriting(); }, failsAs(StoreError::Kind::Fault));
            EXPECT_FALSE(data.isDamage(StoreError(StoreError::Kind::Fault)));
        }
        EXPECT_TRUE(folder.contents() == files);
    }
}

TEST(Format, AStatementThatFailsAtTheStartMovesNothing) {
    const GameFolder folder;
    SavedTable(folder.path(), setupFor("", {})).standRound();
    folder.execute("ALTER TABLE games RENAME COLUMN seed TO sown");
    const auto files = folder.contents();
    EXPECT_THAT([&] { const Store store(folder.path()); }, failsAs(StoreError::Kind::Fault));
    EXPECT_TRUE(folder.contents() == files);
}

TEST(Format, AConstraintThatFailsInPlayMovesNothingAndLosesNothing) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("", {}));
    folder.execute("CREATE TRIGGER faulty BEFORE INSERT ON hands BEGIN SELECT RAISE(ABORT, 'our mistake'); END");
    table.standRound();
    table.standRound();
    EXPECT_EQ(table.store().problem(), "our mistake");
    EXPECT_THAT(folder.files("*damaged*"), IsEmpty());

    folder.execute("DROP TRIGGER faulty");
    EXPECT_TRUE(table.store().flush());
    EXPECT_EQ(table.history().size(), 2U);
}

TEST(Format, RulesThatOnlyANewerReleaseKnowsAreRefusedUntouchedWhereverTheyAre) {
    for (const char* newer :
         {"UPDATE rule_sets SET rules = json_set(rules, '$.not_yet_a_rule', 1)",
          "UPDATE settings SET value = json_set(value, '$.not_yet_a_rule', 1) WHERE key = 'table/Club'",
          "UPDATE current_game SET state = json_set(state, '$.rules.not_yet_a_rule', 1)",
          "UPDATE current_game SET state = json_set(state, '$.rules.surrender', 'not yet')"}) {
        const GameFolder running;
        SavedTable table(running.path(), setupFor("", {}));
        table.standRound();
        table.store().keepTable("Club", Rules());
        running.execute(newer);
        const GameFolder folder;
        folder.copyFrom(running);
        const auto files = folder.contents();
        EXPECT_THAT([&] { const Store store(folder.path()); }, failsAs(StoreError::Kind::Newer)) << newer;
        EXPECT_TRUE(folder.contents() == files) << newer;
    }
}

TEST(Format, AFileFromANewerVersionIsRefusedUntouched) {
    const GameFolder folder;
    copyVersion1(folder);
    folder.execute("PRAGMA user_version = 1000");
    const QByteArray before = contentsOf(folder.database());
    EXPECT_THAT([&] { const Store store(folder.path()); }, failsAs(StoreError::Kind::Newer));
    EXPECT_THAT([&] { DataFolder(folder.path()).openForReading(); }, failsAs(StoreError::Kind::Newer));
    EXPECT_TRUE(contentsOf(folder.database()) == before);
    EXPECT_THAT(folder.files(), ElementsAre("holecard.sqlite"));
}

TEST(Format, SoIsOneWhoseNewVersionIsStillInItsLog) {
    const GameFolder running;
    copyVersion1(running);
    Database newer(running.database(), Database::Access::ReadWrite);
    newer.run("PRAGMA user_version = 1000");
    const GameFolder folder;
    folder.copyFrom(running);
    const QByteArray before = contentsOf(folder.database()) + contentsOf(folder.database() + "-wal");
    EXPECT_THAT([&] { const Store store(folder.path()); }, failsAs(StoreError::Kind::Newer));
    EXPECT_TRUE(contentsOf(folder.database()) + contentsOf(folder.database() + "-wal") == before);
}

} // namespace
} // namespace holecard::test
