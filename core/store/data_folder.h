#pragma once

#include "store/database.h"
#include "store/schema.h"

#include <QLockFile>
#include <QString>

#include <optional>

namespace holecard {

/// The files of a saved game: who may write them, whether they can be trusted, and where they go if not. Failures throw
/// `StoreError`. It owns the one connection, which it keeps through a failure: closing it would fold the log into a
/// file that may be about to be set aside.
class DataFolder {
public:
    explicit DataFolder(const QString& path, Migrations steps = migrations());

    /// Where this system keeps a user's application data.
    static QString defaultPath();

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QString filePath() const;
    [[nodiscard]] bool hasFile() const;

    /// Takes the lock, and keeps it. Creates or migrates the file as needed. Closes any earlier connection.
    Database& openForWriting();
    /// Needs no lock, so it works beside a running game and on a read-only disk.
    Database& openForReading();

    /// Renames the file and its log, and returns the new path.
    QString setAside();

private:
    void lock();
    void create() const;
    [[nodiscard]] bool hasLog() const;
    /// True if the file is shorter than it says, which is in order only if the rest is in the log.
    [[nodiscard]] bool inspectHeader() const;
    Database& open(Database::Access access);
    void checkVersion(qint64 id, qint64 version) const;

    QString m_path;
    Migrations m_migrations;
    QLockFile m_lock;
    std::optional<Database> m_database;
};

} // namespace holecard
