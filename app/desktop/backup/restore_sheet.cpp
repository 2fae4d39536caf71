#include "desktop/backup/restore_sheet.h"

#include "common/store_words.h"
#include "desktop/backup/backup_sheet.h"
#include "desktop/backup/busy_cursor.h"
#include "desktop/widgets/file_choice.h"

namespace holecard {

RestoreSheet::RestoreSheet(Store& store, Table& table, QWidget* parent)
    : Sheet(tr("Restore"), parent), m_store(&store), m_table(&table) {
    const QString about =
        tr("A backup replaces the game in play, everyone's chips, the history and the settings. What it "
           "replaces is kept as a backup of its own, beside the saved game.");
    setAccessibleDescription(about);
    body().addWidget(makeNote(about, this));
    const auto choose = [this] {
        chooseFile(*this, BackupSheet::fileFilter(), {}, [this](const QString& path) { offer(path); });
    };
    addCancelButton(tr("Cancel"));
    m_restore = addButton("restore", tr("Restore"), [this] { restore(); });
    m_restore->setEnabled(false);
    // The main button, so that one Return too many in the chooser replaces nothing.
    m_choose = addButton("choose", tr("Choose Backup…"), choose, true);
    m_choose->setFocus();
    prefer({520, 200});
}

void RestoreSheet::offer(const QString& path) {
    const BusyCursor busy;
    try {
        m_store->requireNotInPlay(path);
        showNews(backupText(inspectBackup(path), path));
        m_path = path;
        m_restore->setEnabled(true);
    } catch (const StoreError& error) {
        refuse(restoreErrorText(error, path));
    }
}

void RestoreSheet::restore() {
    const BusyCursor busy;
    try {
        Q_EMIT restored(restoredText(m_store->restore(m_path, *m_table)));
        accept();
    } catch (const StoreError& error) {
        refuse(restoreErrorText(error, m_path));
    }
}

void RestoreSheet::refuse(const QString& why) {
    showProblem(why);
    passFocus(*m_restore, *m_choose);
    m_restore->setEnabled(false);
}

} // namespace holecard
