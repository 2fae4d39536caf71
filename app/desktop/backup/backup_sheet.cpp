#include "desktop/backup/backup_sheet.h"

#include "common/store_words.h"
#include "desktop/backup/busy_cursor.h"
#include "desktop/widgets/file_choice.h"

#include <QDate>

namespace holecard {

BackupSheet::BackupSheet(Store& store, QWidget* parent) : Sheet(tr("Back Up"), parent), m_store(&store) {
    const QString about =
        tr("A backup is one file with the game in play, everyone's chips, the history and the settings.");
    setAccessibleDescription(about);
    body().addWidget(makeNote(about, this));
    const auto choose = [this] {
        chooseFile(*this, fileFilter(), "holecard-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite",
                   [this](const QString& path) { backUpTo(path); });
    };
    addCancelButton(tr("Close"));
    addButton("choose", tr("Save As…"), choose, true)->setFocus();
    prefer({480, 180});
}

void BackupSheet::backUpTo(const QString& path) {
    const BusyCursor busy;
    try {
        m_store->backUp(path);
        showNews(backedUpText(path));
    } catch (const StoreError& error) {
        showProblem(backUpErrorText(error, path));
    }
}

QString BackupSheet::fileFilter() {
    return tr("Holecard backups (*.sqlite);;All files (*)");
}

} // namespace holecard
