#include "store/store.h"

#include "store/backup.h"
#include "store/salvage.h"
#include "store/stamp.h"

#include <QJsonDocument>

#include "store/training_settings.h"
#include <QCryptographicHash>
#include <algorithm>
#include <utility>

namespace holecard {

Store::Store(const QString& folder, QObject* parent) : Journal(parent), m_folder(folder) {
    try {
        despiteDamage([this] { load(); });
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Unavailable) {
            throw;
        }
        if (m_folder.hasFile()) {
            throw StoreError(StoreError::Kind::Unreadable, error.detail());
        }
        m_problem = error.detail();
    }
    m_loaded = true;
}

Store::~Store() {
    blockSignals(true);
    flush();
}

bool Store::attach(Table& table) {
    const std::optional<SavedGame> saved = std::exchange(m_contents.game, std::nullopt);
    attachTo(table, saved);
    return saved.has_value();
}

void Store::write(JournalEntry entry) {
    const QString planKey = entry.settled ? keepPlanFor(entry.settled->table.rules) : QString();
    m_backlog.add(std::move(entry), planKey);
    flush();
}

bool Store::flush() {
    if (m_backlog.isEmpty() && m_unsavedSettings.isEmpty()) {
        return true;
    }
    try {
        despiteDamage([this] { saveAll(); });
    } catch (const StoreError& error) {
        noteFailure(error);
        return false;
    }
    setProblem(std::nullopt);
    if (std::exchange(m_hasNewRounds, false)) {
        Q_EMIT roundsSaved();
    }
    return true;
}

std::vector<Repair> Store::takeRepairs() {
    return std::exchange(m_repairs, {});
}

bool Store::read(const std::function<void(const History&)>& reader) {
    try {
        Database* database = databaseToRead();
        if (database != nullptr) {
            reader(History(*database));
        }
        return database != nullptr;
    } catch (const StoreError& error) {
        repairIfDamage(error);
        return false;
    }
}

bool Store::addGrades(std::span<const GradedRound> rounds) {
    try {
        if (!m_writable || rounds.empty() || rounds.front().id != lastGradedRound(*m_database) + 1) {
            return false;
        }
        m_folder.commit([&](Database& database) { addToReportCards(database, rounds); });
    } catch (const StoreError& error) {
        repairIfDamage(error);
        return false;
    }
    Q_EMIT gradesSaved();
    return true;
}

void Store::backUp(const QString& path) {
    requireNotInPlay(path);
    const auto copy = [this](const QString& draft) {
        if (Database* database = databaseToRead()) {
            database->copyTo(draft);
        }
        Database backup(draft, Database::Access::ReadWrite);
        migrate(backup, migrations());
        backup.inTransaction([&] {
            Backlog(m_backlog).saveWith([&](auto moves) { writeChanges(backup, moves); });
            writeSetting(backup, savesSetting, {});
            writeSetting(backup, roundsSetting, QString::number(lastRoundId(backup)));
            stampAnew(backup);
        });
    };
    despiteDamage([&] { writeBackup(path, copy); });
    flush();
}

QString Store::restore(const QString& path, Table& table) {
    requireNotInPlay(path);
    if (!flush()) {
        throw StoreError(StoreError::Kind::Unavailable,
                         tr("the game that it would replace cannot be saved (%1)").arg(m_problem.value_or(QString())));
    }
    // Closed first, so that what is kept is one file.
    forgetConnection();
    m_folder.close();
    Backup backup;
    QString keptAs = m_folder.replaceFile("replaced", [&](const QString& next) { backup = copyBackup(path, next); });
    m_contents = std::move(backup.contents);
    m_backlog = {};
    m_hasNewRounds = true;
    Q_EMIT troubleChanged();
    attach(table);
    return keptAs;
}

void Store::requireNotInPlay(const QString& path) const {
    if (m_folder.uses(path)) {
        throw StoreError(StoreError::Kind::Unavailable, tr("that file belongs to the game in play"));
    }
}

void Store::setSetting(const QString& key, const QString& value) {
    if (value != setting(key)) {
        m_contents.settings[key] = value;
        m_unsavedSettings << key;
        flush();
    }
}

QJsonObject Store::jsonSetting(const QString& key) const {
    return QJsonDocument::fromJson(setting(key).toUtf8()).object();
}

void Store::setJsonSetting(const QString& key, const QJsonObject& value) {
    setSetting(key, QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact)));
}

QMap<QString, Rules> Store::keptTables() const {
    QMap<QString, Rules> tables;
    for (const auto& [key, value] : m_contents.settings.asKeyValueRange()) {
        if (key.startsWith(keptTablePrefix) && !value.isEmpty()) {
            tables[key.mid(keptTablePrefix.size())] = storedRules(value);
        }
    }
    return tables;
}

void Store::keepTable(const QString& name, const std::optional<Rules>& rules) {
    setSetting(keptTablePrefix.toString() + name, rules ? rulesToStore(*rules) : QString());
}

QString Store::keepPlanFor(const Rules& rules) {
    const QByteArray plan = planInForce(*this, rules);
    if (plan.isEmpty()) {
        return {};
    }
    QString key = "plan/" + QCryptographicHash::hash(plan, QCryptographicHash::Sha256).toHex().left(12);
    if (!m_contents.settings.contains(key)) {
        m_contents.settings[key] = QString::fromUtf8(plan);
        m_unsavedSettings << key;
    }
    return key;
}

void Store::load() {
    try {
        m_database = &m_folder.openForWriting(readContents);
        m_writable = true;
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Unavailable || !m_folder.hasFile()) {
            throw;
        }
        m_problem = error.detail();
        m_database = &m_folder.openForReading();
    }
    m_contents = readContents(*m_database);
}

void Store::saveAll() {
    if (!m_writable) {
        forgetConnection();
        m_database = &m_folder.openForWriting();
        m_writable = true;
    }
    m_backlog.saveWith([this](std::span<const UnsavedMove> moves) {
        m_folder.commitAndCount([&](Database& database) { writeChanges(database, moves); });
        m_unsavedSettings.clear();
        m_hasNewRounds = m_hasNewRounds || std::ranges::any_of(moves, [](const UnsavedMove& move) {
                             return move.entry.settled.has_value();
                         });
    });
}

void Store::writeChanges(Database& database, std::span<const UnsavedMove> moves) const {
    writeMoves(database, moves);
    for (const QString& key : m_unsavedSettings) {
        writeSetting(database, key, setting(key));
    }
}

Database* Store::databaseToRead() {
    if (m_database == nullptr && m_folder.hasFile()) {
        m_database = &m_folder.openForReading();
    }
    return m_database;
}

void Store::despiteDamage(const std::function<void()>& work) {
    try {
        work();
    } catch (const StoreError& error) {
        if (!callsForRepair(error)) {
            throw;
        }
        repair();
        work();
    }
}

void Store::repairIfDamage(const StoreError& error) {
    try {
        if (callsForRepair(error)) {
            repair();
            flush();
        }
    } catch (const StoreError& failure) {
        noteFailure(failure);
    }
}

bool Store::callsForRepair(const StoreError& error) {
    if (m_ownFault == error.detail()) {
        return false;
    }
    // What makes no sense in a file that we have just made is our own doing, and another repair would not help.
    const bool damage = m_folder.isDamage(error) && !(m_repaired && m_folder.isSound());
    if (!damage && (error.kind() == StoreError::Kind::Fault || error.kind() == StoreError::Kind::Damaged)) {
        m_ownFault = error.detail();
    }
    return damage;
}

void Store::repair() {
    forgetConnection();
    Repair repair;
    try {
        repair.keptAs = m_folder.replaceFile("damaged", [&](const QString& next) {
            Database database(next, Database::Access::ReadWrite);
            repair.loss = Salvage(m_folder.filePath(), database).makeWhole();
            repair.roundsRecovered = lastRoundId(database);
        });
    } catch (const StoreError& error) {
        const bool mayPass = error.kind() == StoreError::Kind::Unavailable;
        throw mayPass
            ? StoreError(error.kind(), tr("it is damaged, and could not be repaired (%1)").arg(error.detail()))
            : error;
    }
    // What is in memory is not lost, whatever became of it in the file.
    if (m_loaded) {
        m_unsavedSettings.unite({m_contents.settings.keyBegin(), m_contents.settings.keyEnd()});
        repair.loss.settings = false;
    }
    if (const std::optional<JournalEntry> game = m_backlog.repeatLast()) {
        repair.loss.game = repair.loss.lastMoves = repair.loss.unprovenLog = false;
        for (const Bankroll& seated : bankrollsIn(*game)) {
            repair.loss.leaveOut(QString::fromStdString(seated.name));
        }
    }
    m_repairs.push_back(repair);
    m_repaired = m_hasNewRounds = true;
    Q_EMIT troubleChanged();
}

void Store::forgetConnection() {
    m_writable = false;
    m_database = nullptr;
}

void Store::noteFailure(const StoreError& error) {
    m_writable = false;
    if (error.kind() == StoreError::Kind::InUse || error.kind() == StoreError::Kind::Newer) {
        setProblem(tr("another copy of Holecard has taken the folder over"));
    } else {
        setProblem(error.detail().isEmpty() ? tr("it is damaged") : error.detail());
    }
}

void Store::setProblem(const std::optional<QString>& problem) {
    if (std::exchange(m_problem, problem) != problem) {
        Q_EMIT troubleChanged();
    }
}

} // namespace holecard
