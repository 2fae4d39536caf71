#include "support/saved_table.h"
#include <QFile>

namespace holecard::test {
namespace {

constexpr qint64 pageSize = 4096;

void playSome(const GameFolder& folder, int rounds = 60) {
    SavedTable table(folder.path(), setupFor("", {}));
    for (int round = 0; round < rounds; ++round) {
        table.standRound();
    }
}

qint64 rootPageOf(const GameFolder& folder, const QString& table) {
    const qint64 page = Database(folder.database(), Database::Access::ReadWrite)
                            .number("SELECT rootpage FROM sqlite_master WHERE name = ?", {table});
    return (page - 1) * pageSize;
}

void expectSetAsideAtTheStart(const GameFolder& folder) {
    const QByteArray damaged = contentsOf(folder.database());
    {
        SavedTable table(folder.path(), setupFor("A 9 K 9", {}));
        EXPECT_FALSE(table.resumed());
        const QStringList aside = table.store().takeFilesSetAside();
        ASSERT_EQ(aside.size(), 1);
        EXPECT_TRUE(contentsOf(aside.first()) == damaged);
        table.deal({10});
    }
    EXPECT_EQ(SavedTable(folder.path()).bankroll(), 1015) << "and play is saved again";
}

TEST(Damage, AFileCutOffAnywhereIsSetAsideWhole) {
    for (const qint64 size : {qint64{0}, qint64{50}, pageSize, (5 * pageSize) + 7, qint64{-1}}) {
        SCOPED_TRACE(size);
        const GameFolder folder;
        playSome(folder, 3);
        QFile::resize(folder.database(), size >= 0 ? size : QFile(folder.database()).size() + size);
        expectSetAsideAtTheStart(folder);
    }
}

TEST(Damage, SoIsAFileThatIsNoSavedGame) {
    const GameFolder text;
    overwrite(text.database(), QByteArray("not a database ").repeated(999));
    expectSetAsideAtTheStart(text);

    const GameFolder foreign;
    foreign.execute("CREATE TABLE recipes (name TEXT)");
    expectSetAsideAtTheStart(foreign);
}

TEST(Damage, SoIsOneWhoseGameMakesNoSense) {
    for (const char* harm : {"UPDATE current_game SET state = '{'", "DROP TABLE games", "DELETE FROM current_game",
                             "UPDATE current_game SET state = json_set(state, '$.actions', 'split split split split')",
                             "UPDATE current_game SET state = json_set(state, '$.seats[0].player', 3)",
                             "UPDATE current_game SET state = json_set(state, '$.rules.decks', 99)"}) {
        SCOPED_TRACE(harm);
        const GameFolder folder;
        playSome(folder, 2);
        folder.execute(harm);
        expectSetAsideAtTheStart(folder);
    }
}

TEST(Damage, TheLogGoesWithItUntouched) {
    const std::vector<std::function<void(const QString&)>> harms{
        [](const QString& file) { QFile::resize(file, 0); },
        [](const QString& file) { QFile::resize(file, pageSize / 2); },
        [](const QString& file) { QFile::resize(file, QFile(file).size() / 2 / pageSize * pageSize); },
        [](const QString& file) { overwrite(file + "-wal", "not a log"); }};
    for (const auto& harm : harms) {
        const GameFolder running;
        playSome(running, 200);
        SavedTable game(running.path());
        game.standRound();
        const GameFolder folder;
        folder.copyFrom(running);
        harm(folder.database());
        const QByteArray files = contentsOf(folder.database()) + contentsOf(folder.database() + "-wal");

        const QStringList aside = Store(folder.path()).takeFilesSetAside();
        ASSERT_EQ(aside.size(), 1);
        EXPECT_TRUE(contentsOf(aside.first()) + contentsOf(aside.first() + "-wal") == files);
    }
}

TEST(Damage, MetInTheMiddleOfPlayCostsNeitherTheGameNorTheSettings) {
    const GameFolder folder;
    playSome(folder);
    Store(folder.path()).setSetting("speed", "fast");
    overwrite(folder.database(), QByteArray(pageSize, 'x'), rootPageOf(folder, "hands"));

    TableView played;
    {
        SavedTable table(folder.path());
        ASSERT_TRUE(table.resumed());
        table.standRound();
        played = table.view();
        EXPECT_EQ(table.store().takeFilesSetAside().size(), 1);
        EXPECT_EQ(table.store().problem(), std::nullopt);
    }
    SavedTable table(folder.path());
    EXPECT_EQ(table.view(), played);
    EXPECT_EQ(table.store().setting("speed"), "fast");
    EXPECT_EQ(table.history().size(), 1U);
}

TEST(Damage, MetWhileReadingTheHistoryIsSetAsideToo) {
    for (const char* harm : {"DELETE FROM rounds WHERE id = 7", "DELETE FROM seats WHERE round_id = 7",
                             "UPDATE hands SET cards = 'Zz'", "UPDATE seats SET spot = 99", "DELETE FROM rule_sets"}) {
        const GameFolder folder;
        playSome(folder, 9);
        folder.execute(harm);
        TableView view;
        {
            SavedTable table(folder.path());
            view = table.view();
            EXPECT_FALSE(table.store().read([](const History& history) {
                history.forEachPage([](const auto&) { return true; });
            })) << harm;
        }
        EXPECT_EQ(folder.files("holecard-damaged-*.sqlite").size(), 1) << harm;
        EXPECT_EQ(SavedTable(folder.path()).view(), view);
    }
}

TEST(Damage, ASecondDamagedFileDoesNotReplaceTheFirst) {
    const GameFolder folder;
    for (int time = 0; time < 3; ++time) {
        overwrite(folder.database(), "damaged");
        SavedTable(folder.path(), setupFor("", {})).standRound();
    }
    EXPECT_EQ(folder.files("holecard-damaged-*.sqlite").size(), 3);
}

} // namespace
} // namespace holecard::test
