#include "formats/rule_file.h"
#include "support/random_games.h"
#include "support/saved_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Resuming, AnyGameGoesOnFromAnyMomentAsIfItHadNeverStopped) {
    int games = 0;
    forRandomGames(
        4, [](TestTable&) {},
        [&](const GameSetup& setup, const TestTable& unbroken) {
            if (++games % 16 != 0) {
                return;
            }
            const GameFolder folder;
            TestTable reference(setup);
            auto table = std::make_unique<SavedTable>(folder.path(), setup);
            for (const Event& event : unbroken.events()) {
                if (event.action || event.kind == EventKind::RoundStarted ||
                    event.kind == EventKind::SideStakesChanged) {
                    table.reset();
                    table = std::make_unique<SavedTable>(folder.path());
                    ASSERT_EQ(table->view(), reference.view());
                    table->repeat(event);
                    reference.repeat(event);
                }
            }
            EXPECT_EQ(table->view(), unbroken.view());
            EXPECT_EQ(std::ssize(table->history()), unbroken.view().roundsSettled);
        });
}

TEST(Resuming, QuittingWithinARoundNeitherForfeitsTheBetNorUndoesALoss) {
    const GameFolder folder;
    SavedTable(folder.path(), setupFor("T T 6 9 K", {})).deal({100});
    SavedTable(folder.path()).play({Hit});
    const SavedTable table(folder.path());
    EXPECT_THAT(table.hands(), ElementsAre("T 6 K"));
    EXPECT_EQ(table.bankroll(), 900);
}

TEST(Resuming, AnActionIsCommittedBeforeItIsShown) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("T 9 T 9", {}));
    table.deal({10});
    std::vector<qint64> roundsOnDisk;
    QObject::connect(&table.table(), &Table::happened, &table.table(), [&] {
        roundsOnDisk.push_back(
            Database(folder.database(), Database::Access::ReadOnly).number("SELECT count(*) FROM rounds"));
    });
    table.play({Stand});
    EXPECT_THAT(roundsOnDisk, ElementsAre(1, 1, 1));
}

TEST(Resuming, CommitsAreLoggedAndSynced) {
    const GameFolder folder;
    DataFolder files(folder.path());
    Database& database = files.openForWriting();
    EXPECT_EQ(database.firstRow("PRAGMA journal_mode")->first().toString(), "wal");
    EXPECT_EQ(database.number("PRAGMA synchronous"), 2) << "FULL";
}

TEST(Resuming, KeepsEveryChangeBetweenRoundsAndOneThatWaits) {
    const std::vector<std::function<void(Table&)>> requests{
        [](Table& table) { table.act(Deal); },
        [](Table& table) { table.changeRules(loadRules("party")); },
        [](Table& table) { table.act(Stand); },
        [](Table& table) { table.endMatch(); },
        [](Table& table) { table.changeRules({.decks = std::nullopt, .insurance = false}); },
        [](Table& table) { table.changeSeating({{.name = "P1", .seats = 2}, {.name = "New"}}); },
        [](Table& table) { table.buyChips(1, chips(7.5)); },
        [](Table& table) { table.act(Deal); }};
    const GameFolder folder;
    auto reference = seated("T 9 T 9");
    SavedTable(folder.path(), setupFor("T 9 T 9", {})).store().flush();
    for (const auto& request : requests) {
        EXPECT_EQ(reference.attempt([&] { request(reference.table()); }), std::nullopt);
        request(SavedTable(folder.path()).table());
        EXPECT_EQ(SavedTable(folder.path()).view(), reference.view());
    }
}

TEST(Resuming, ANewGameFirstStandsTheUnfinishedRoundAndKeepsTheHistory) {
    const GameFolder folder;
    SavedTable(folder.path(), setupFor("T A 6 9", {})).deal({10});
    SavedTable table(folder.path(), setupFor("A 9 K 9", {}));
    table.deal({10});
    const std::vector<PastRound> history = table.history();
    ASSERT_EQ(history.size(), 2U);
    EXPECT_THAT(history[0].record.actions, ElementsAre(ElementsAre(Decline, Stand)));
    EXPECT_EQ(history[0].record.table.seats[0].net, chips(-10));
    EXPECT_NE(history[0].game, history[1].game);
}

TEST(Resuming, SettingsAndNamedTablesAreKept) {
    const GameFolder folder;
    {
        Store store(folder.path());
        store.setSetting("speed", "fast");
        store.keepTable("'; DROP TABLE rounds; --", loadRules("european"));
        store.keepTable("gone", Rules());
        store.keepTable("gone", std::nullopt);
    }
    const Store store(folder.path());
    EXPECT_EQ(store.setting("speed"), "fast");
    EXPECT_TRUE(store.keptTables() == (QMap<QString, Rules>{{"'; DROP TABLE rounds; --", loadRules("european")}}));
}

} // namespace
} // namespace holecard::test
