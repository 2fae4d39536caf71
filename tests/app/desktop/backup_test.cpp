#include "desktop/backup/backup_sheet.h"
#include "desktop/backup/restore_sheet.h"
#include "formats/rule_file.h"
#include "store/backup.h"
#include "support/paths.h"
#include "support/saved_table.h"
#include "support/test_window.h"

#include <QAction>

namespace holecard::test {
namespace {

void backUpFromTheMenu(TestWindow& table, const QString& path) {
    table.choose("game-back-up");
    dynamic_cast<BackupSheet&>(*TestWindow::front()).backUpTo(path);
}

void offerToRestore(TestWindow& table, const QString& path) {
    table.choose("game-restore");
    dynamic_cast<RestoreSheet&>(*TestWindow::front()).offer(path);
}

TEST(BackupInTheWindow, BringsBackTheHandInPlayTheKeptTablesAndTheSettings) {
    const GameFolder folder;
    const GameFolder elsewhere;
    TestWindow table(setupFor("T 9 6 9 4", {}), Speed::Instant, folder.path());
    table.store().keepTable("Club", loadRules("downtown"));
    table.type(" ");
    const TableView backedUp = table.core();
    backUpFromTheMenu(table, elsewhere.database());
    EXPECT_THAT(table.textOf("news").toStdString(), HasSubstr("Backed up as"));
    table.press(Qt::Key_Escape);

    table.type("s");
    table.choose("game-mute");
    table.store().keepTable("Club", std::nullopt);
    offerToRestore(table, elsewhere.database());
    EXPECT_THAT(table.textOf("news").toStdString(), HasSubstr("has a game with \"P1\". No round has been played"));
    EXPECT_FALSE(table.core().isInRound()) << "nothing changes until the player confirms";
    table.press(Qt::Key_Backtab, Qt::ShiftModifier);
    table.press(Qt::Key_Space);
    QCoreApplication::processEvents();

    EXPECT_EQ(table.core(), backedUp);
    EXPECT_FALSE(table.window().findChild<QAction*>("game-mute")->isChecked());
    EXPECT_TRUE(table.store().keptTables().contains("Club"));
    const QString kept = folder.files("*replaced*").value(0, "nothing");
    EXPECT_TRUE(table.textOf("notice").contains(kept));
    EXPECT_EQ(inspectBackup(folder.filePath(kept)).rounds, 1);
    table.type("hs");
    EXPECT_EQ(table.tag().verdict.headline, "Win +5");
}

TEST(BackupInTheWindow, ThatCannotBeWrittenSaysWhy) {
    const GameFolder folder;
    TestWindow table("");
    backUpFromTheMenu(table, folder.filePath("missing/backup.sqlite"));
    EXPECT_THAT(table.textOf("news").toStdString(), testing::ContainsRegex("Nothing was written to .*: .+"));
}

TEST(BackupInTheWindow, ThatIsForeignNewerOrDamagedIsRefusedWithTheCause) {
    const std::vector<std::pair<const char*, const char*>> harms{{"PRAGMA application_id = 7", "not a Holecard backup"},
                                                                 {"PRAGMA user_version = 1000", "a newer Holecard"},
                                                                 {"DELETE FROM rounds WHERE id = 7", "is damaged"}};
    TestWindow table("");
    offerToRestore(table, fixture("version-2.sqlite"));
    EXPECT_TRUE(table.widget("restore").isEnabled());
    for (const auto& [harm, cause] : harms) {
        const GameFolder backup;
        overwrite(backup.database(), contentsOf(fixture("version-2.sqlite")));
        backup.execute(harm);
        dynamic_cast<RestoreSheet&>(*TestWindow::front()).offer(backup.database());
        EXPECT_THAT(table.textOf("news").toStdString(), HasSubstr(cause));
        EXPECT_FALSE(table.widget("restore").isEnabled());
    }
}

} // namespace
} // namespace holecard::test
