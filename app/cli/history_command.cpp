#include "cli/commands.h"
#include "cli/hands_text.h"
#include "cli/terminal.h"
#include "common/game_options.h"
#include "common/store_words.h"
#include "common/table_words.h"
#include "formats/input_error.h"
#include "store/history_export.h"
#include "table/table.h"

#include <QCoreApplication>
#include <QLocale>

#include <iostream>

namespace holecard {
namespace {

struct HistoryCommand {
    Q_DECLARE_TR_FUNCTIONS(HistoryCommand)
};

using Format = QByteArray (*)(const PastRound&);

QByteArray forPerson(const PastRound& round) {
    const TableView& table = round.record.table;
    QStringList heading{HistoryCommand::tr("Round %L1").arg(round.id),
                        QLocale().toString(round.settledAt, QLocale::ShortFormat), tableName(table.rules)};
    if (table.practice) {
        heading << HistoryCommand::tr("Practice");
    }
    return QString(inked(Ink::Bold, heading.join(captionSeparator)) + handsText(table) + u'\n').toUtf8();
}

void write(const QByteArray& bytes) {
    std::cout.write(bytes.constData(), bytes.size());
}

/// Sets the file aside as a game would, so that the game in it goes on. While one runs there, that is left to it.
QString dealWithDamage(const QString& folder, const StoreError& damage) {
    try {
        Store store(folder);
        Table table;
        store.attach(table);
        QStringList aside = store.takeFilesSetAside();
        if (aside.isEmpty()) {
            store.replaceDamagedFile();
            aside = store.takeFilesSetAside();
        }
        return aside.isEmpty() ? storeErrorText(damage, folder) : setAsideText(aside.first());
    } catch (const StoreError&) {
        return storeErrorText(damage, folder);
    }
}

void printHistory(const QString& path, const QByteArray& header, Format format) {
    try {
        DataFolder folder(path);
        const History history(folder.openForReading());
        write(header);
        history.forEachPage([&](const std::vector<PastRound>& page) {
            for (const PastRound& round : page) {
                write(format(round));
            }
            return std::cout.good();
        });
        std::cout.flush();
    } catch (const StoreError& error) {
        throw InputError(error.kind() == StoreError::Kind::Damaged ? dealWithDamage(path, error)
                                                                   : storeErrorText(error, path));
    }
}

} // namespace

int runHistory(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli history",
        HistoryCommand::tr("Lists every settled round, oldest first. The default folder is the window's."),
        {dataFolderOption(),
         {"json", HistoryCommand::tr("One line of JSON for each round.")},
         {"csv", HistoryCommand::tr("One row for each hand, for a spreadsheet.")}});
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    if (commandLine.isSet("json") && commandLine.isSet("csv")) {
        throw InputError(HistoryCommand::tr("Give --json or --csv, not both."));
    }
    const DataFolder folder(readDataFolder(commandLine).value_or(DataFolder::defaultPath()));
    if (!folder.hasFile()) {
        throw InputError(HistoryCommand::tr("There is no saved game in %1.").arg(quotedPath(folder.path())));
    }
    if (commandLine.isSet("csv")) {
        keepLineEndings();
        printHistory(folder.path(), csvHeader(), csvRows);
    } else {
        printHistory(folder.path(), {}, commandLine.isSet("json") ? jsonLine : forPerson);
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
