#include "store/data_folder.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QtEndian>

#include <tuple>
#include <utility>

namespace holecard {
namespace {

using Kind = StoreError::Kind;

struct Folder {
    Q_DECLARE_TR_FUNCTIONS(Folder)
};

// The layout of an SQLite file's header: https://www.sqlite.org/fileformat.html
constexpr qint64 headerSize = 100;
constexpr int pageSizeAt = 16;
constexpr int pageCountAt = 28;
constexpr int versionAt = 60;
constexpr int applicationIdAt = 68;
constexpr QByteArrayView logMagic = "\x37\x7f\x06";

bool renameIfThere(const QString& from, const QString& to) {
    return !QFile::exists(from) || QFile::rename(from, to);
}

} // namespace

DataFolder::DataFolder(const QString& path, Migrations steps)
    : m_path(QDir(path).absolutePath()), m_migrations(std::move(steps)), m_lock(m_path + "/holecard.lock") {
    // A game may stay open for days. The lock is stale only when its process is gone.
    m_lock.setStaleLockTime(0);
}

QString DataFolder::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/holecard";
}

QString DataFolder::filePath() const {
    return m_path + "/holecard.sqlite";
}

bool DataFolder::hasFile() const {
    return QFile::exists(filePath()) || hasLog();
}

Database& DataFolder::openForWriting() {
    lock();
    m_database.reset();
    if (!hasFile()) {
        create();
    }
    const bool seemsShort = inspectHeader();
    if (hasLog()) {
        // The true version may be in the log, and a writer would fold that into the file as it closed.
        Database& reader = open(Database::Access::ReadOnly);
        requireWhole(!seemsShort || reader.firstRow("PRAGMA quick_check(1)") == Database::Row{"ok"});
    }
    Database& database = open(Database::Access::ReadWrite);
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL");
    // On macOS an ordinary sync stops at the drive's cache.
    database.run("PRAGMA fullfsync = ON");
    migrate(database, m_migrations);
    return database;
}

Database& DataFolder::openForReading() {
    m_database.reset();
    std::ignore = inspectHeader();
    Database* database = nullptr;
    try {
        database = &open(Database::Access::ReadOnly);
    } catch (const StoreError& error) {
        if (error.kind() != Kind::Unavailable) {
            throw;
        }
        database = &open(hasLog() ? Database::Access::FrozenWithLog : Database::Access::Frozen);
    }
    return database->number("PRAGMA user_version") < std::ssize(m_migrations) ? openForWriting() : *database;
}

QString DataFolder::setAside() {
    lock();
    const QString stem = m_path + "/holecard-damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString aside = stem + ".sqlite";
    for (int copy = 2; QFile::exists(aside) || QFile::exists(aside + "-wal"); ++copy) {
        aside = stem + QString("-%1.sqlite").arg(copy);
    }
    const auto move = [&] {
        return renameIfThere(filePath(), aside) && renameIfThere(filePath() + "-wal", aside + "-wal");
    };
    // Moved while still open, SQLite leaves both as they are. Windows allows the move only once they are closed.
    const bool moved = move();
    m_database.reset();
    if (!moved && !move()) {
        throw StoreError(Kind::Unavailable, Folder::tr("the file is damaged, and cannot be moved aside"));
    }
    // Only an index of the log, which SQLite makes again.
    QFile::remove(filePath() + "-shm");
    return aside;
}

void DataFolder::lock() {
    if (m_lock.isLocked()) {
        return;
    }
    if (!QDir().mkpath(m_path)) {
        throw StoreError(Kind::Unavailable, Folder::tr("the folder cannot be made"));
    }
    // QLockFile judges a lock by what is written in it, which a kill can leave empty and a new host name makes foreign.
    // Removing it asks the system, and fails while its owner is alive.
    if (m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock())) {
        return;
    }
    // In a folder that cannot be written, a dead game's lock cannot be cleared, and nothing can be harmed.
    if (m_lock.error() == QLockFile::LockFailedError && QFileInfo(m_path).isWritable()) {
        throw StoreError(Kind::InUse);
    }
    throw StoreError(Kind::Unavailable, Folder::tr("the disk is full or read-only"));
}

// Made whole under another name, so that a file with ours is never half made, and an empty one is known to be cut off.
void DataFolder::create() const {
    const QString draft = filePath() + "-new";
    QFile::remove(draft);
    QFile::remove(draft + "-journal");
    {
        Database database(draft, Database::Access::ReadWrite);
        migrate(database, m_migrations);
    }
    if (!QFile::rename(draft, filePath())) {
        throw StoreError(Kind::Unavailable, Folder::tr("the disk is full or read-only"));
    }
}

bool DataFolder::hasLog() const {
    return QFileInfo(filePath() + "-wal").size() > 0;
}

// Before SQLite sees the file: it would take an empty one for a new database, and delete the log beside it.
// No connection may be open, since closing the file here would drop its locks too.
bool DataFolder::inspectHeader() const {
    QFile file(filePath());
    requireWhole(file.exists());
    if (!file.open(QIODevice::ReadOnly)) {
        throw StoreError(Kind::Unreadable, file.errorString());
    }
    QFile log(filePath() + "-wal");
    const QByteArray logMark = log.open(QIODevice::ReadOnly) ? log.read(logMagic.size()) : QByteArray();
    // A first write that a power cut tore leaves zeros. Anything else SQLite would take for an empty log, and delete.
    requireWhole(logMark.size() < logMagic.size() || logMark == logMagic || logMark.count('\0') == logMark.size());

    const QByteArray header = file.read(headerSize);
    requireWhole(header.size() == headerSize && header.startsWith("SQLite format 3"));
    const auto numberAt = [&](int offset) { return qFromBigEndian<qint32>(header.constData() + offset); };
    checkVersion(numberAt(applicationIdAt), numberAt(versionAt));

    const qint64 pageSize = qFromBigEndian<quint16>(header.constData() + pageSizeAt);
    const bool seemsShort = file.size() < pageSize * numberAt(pageCountAt);
    requireWhole(!seemsShort || !logMark.isEmpty() || hasLog());
    return seemsShort;
}

Database& DataFolder::open(Database::Access access) {
    Database& database = m_database.emplace(filePath(), access);
    checkVersion(database.number("PRAGMA application_id"), database.number("PRAGMA user_version"));
    return database;
}

void DataFolder::checkVersion(qint64 id, qint64 version) const {
    if (version > std::ssize(m_migrations)) {
        throw StoreError(Kind::Newer);
    }
    requireWhole(id == applicationId && version > 0);
}

} // namespace holecard
