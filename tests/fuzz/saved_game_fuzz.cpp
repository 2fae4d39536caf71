#include "contests/tournament.h"
#include "fuzz/fuzzing.h"
#include "game/replay.h"
#include "progress/achievements.h"
#include "store/backup.h"
#include "store/history_export.h"
#include "store/save_count.h"
#include "store/store.h"
#include "store/training_settings.h"
#include "support/paths.h"
#include "table/table.h"

#include <QDir>
#include <QFile>

#include <fuzzer/FuzzedDataProvider.h>
#include <map>
#include <tuple>

namespace holecard::test {
namespace {

/// The database and the files beside it, by the endings of their names.
using SavedFiles = std::map<QString, QByteArray>;

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), "a saved file can be read");
    return file.readAll();
}

/// As a program leaves them that is killed in play.
SavedFiles filesWithALog() {
    const QString folder = scratchPath("killed");
    Store store(folder);
    Table table;
    store.attach(table);
    table.startGame({.players = {{.name = "Ann"}}, .seed = "log"});
    for (int move = 0; move < 8; ++move) {
        table.act(table.view().legal.back());
    }
    SavedFiles files;
    for (const char* ending : {"", "-wal", saveCountSuffix}) {
        files[ending] = bytesOf(folder + "/holecard.sqlite" + ending);
    }
    return files;
}

/// Half of the changes fall in a file's header.
void changeBytes(SavedFiles& files, FuzzedDataProvider& choices) {
    while (choices.remaining_bytes() > 0) {
        QByteArray& bytes =
            std::next(files.begin(), choices.ConsumeIntegralInRange<int>(0, static_cast<int>(files.size()) - 1))
                ->second;
        const qsizetype last = std::min<qsizetype>(bytes.size(), choices.ConsumeBool() ? 100 : bytes.size()) - 1;
        bytes[choices.ConsumeIntegralInRange<qsizetype>(0, last)] = choices.ConsumeIntegral<char>();
    }
}

void offerAsBackup(const QString& path) {
    try {
        require(inspectBackup(path).rounds >= 0, "a backup counts its rounds");
    } catch (const StoreError& error) {
        require(error.kind() != StoreError::Kind::InUse, "a backup is only read");
    }
}

QVariant changed(const QVariant& value, FuzzedDataProvider& choices) {
    if (value.typeId() != QMetaType::QString && choices.ConsumeBool()) {
        return choices.ConsumeBool() ? qlonglong{choices.ConsumeIntegral<std::int8_t>()}
                                     : choices.ConsumeIntegral<qlonglong>();
    }
    QString text = value.toString();
    const auto start = choices.ConsumeIntegralInRange<qsizetype>(0, text.size());
    return text.replace(start, choices.ConsumeIntegralInRange(0, 12),
                        QString::fromStdString(choices.ConsumeRandomLengthString(24)));
}

/// Changing bytes at random would mostly try SQLite's own checks, so this changes one cell of a sound file.
void changeACell(Database& database, FuzzedDataProvider& choices) {
    const auto pick = [&](const std::vector<Database::Row>& rows) {
        return rows.empty() ? QVariant()
                            : rows.at(choices.ConsumeIntegralInRange<std::size_t>(0, rows.size() - 1)).first();
    };
    const bool inTheGame = choices.ConsumeBool();
    const QString table = inTheGame
                              ? "current_game"
                              : pick(database.run("SELECT name FROM sqlite_master WHERE type = 'table'")).toString();
    const QString column =
        inTheGame ? "state" : pick(database.run("SELECT name FROM pragma_table_info(?)", {table})).toString();
    const QVariant value = pick(database.run(QString("SELECT DISTINCT %2 FROM %1").arg(table, column)));
    database.run(QString("UPDATE OR IGNORE %1 SET %2 = ? WHERE %2 = ?").arg(table, column),
                 {changed(value, choices), value});
}

void readAll(const History& history) {
    history.forEachPage([](const std::vector<PastRound>& page) {
        for (const PastRound& round : page) {
            require(!jsonLine(round).isEmpty(), "a round has its JSON");
            csvRows(round);
            replay(round.record);
        }
        return true;
    });
    for (const qint64 scope : {history.currentGame(), allTime}) {
        require(history.frequencies(scope).blackjacks.lowestNormal() >= 0, "no normal count is negative");
        for (const Tally& tally : history.tallies(scope)) {
            std::ignore = history.bankrollPlot(scope, tally.playerId);
            std::ignore = history.reportCard(scope, tally.playerId, Standard::Basic).allAttempts();
        }
    }
    if (history.finishedShoeCount() > 0) {
        std::ignore = history.finishedShoe(1);
    }
}

void playOn(const QString& folder) {
    Store store(folder);
    std::ignore = store.keptTables();
    savedTraining(store);
    savedAchievements(store, "Ann");
    savedContest(store, tournamentSetting);
    Table table;
    if (store.attach(table)) {
        for (int move = 0; move < 6 && !table.view().legal.empty(); ++move) {
            table.act(table.view().legal.back());
        }
    }
    store.read(readAll);
}

} // namespace

void fuzz(const QByteArray& input) {
    FuzzedDataProvider choices(reinterpret_cast<const std::uint8_t*>(input.constData()), input.size());
    const QString folder = scratchPath("game");
    const QString path = folder + "/holecard.sqlite";
    require(QDir(folder).removeRecursively() && QDir().mkpath(folder), "the folder can be made afresh");
    static const SavedFiles killed = filesWithALog();
    const int version = choices.ConsumeIntegralInRange(0, 3);
    SavedFiles files =
        version == 0 ? killed : SavedFiles{{"", bytesOf(fixture(QString("version-%1.sqlite").arg(version)))}};
    const bool byBytes = version == 0 || choices.ConsumeIntegralInRange(0, 7) == 7;
    if (byBytes) {
        changeBytes(files, choices);
    }
    for (const auto& [ending, bytes] : files) {
        writeFile(path + ending, bytes);
    }
    try {
        if (!byBytes) {
            Database database(path, Database::Access::ReadWrite);
            for (int change = 0; change < 3 && choices.remaining_bytes() > 0; ++change) {
                changeACell(database, choices);
            }
        }
        if (version > 0 && input.size() % 2 == 0) {
            offerAsBackup(path);
        }
        playOn(folder);
    } catch (const StoreError& error) {
        require(!byBytes || error.kind() != StoreError::Kind::Damaged, "a damaged file is repaired");
    }
}

} // namespace holecard::test
