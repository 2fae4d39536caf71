#pragma once

#include "store/database.h"
#include "store/schema.h"

#include <QLockFile>
#include <QString>

#include <memory>

namespace holecard {

/// The files of a saved game: who may write them, whether they can be trusted, and where they go if not. Failures throw
/// `StoreError`. Open one connection at a time: looking at the file would drop the system's locks on another.
class DataFolder {
public:
    explicit DataFolder(const QString& path, Migrations steps = migrations());

    /// Where this system keeps a user's application data.
    static QString defaultPath();

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QString filePath() const;
    [[nodiscard]] bool hasFile() const;

    /// Takes the lock, and keeps it. Creates or migrates the file as needed.
    std::unique_ptr<Database> openForWriting();
    /// Needs no lock, so it works beside a running game and on a read-only disk.
    std::unique_ptr<Database> openForReading();

    /// Renames the file and its log, closes the connection to it if there is one, and returns the new path.
    QString setAside(std::unique_ptr<Database>& connection);

private:
    void lock();
    void create() const;
    [[nodiscard]] bool hasLog() const;
    void inspectHeader() const;
    [[nodiscard]] std::unique_ptr<Database> openChecked(Database::Access access) const;
    void checkVersion(qint64 id, qint64 version) const;

    QString m_path;
    Migrations m_migrations;
    QLockFile m_lock;
};

} // namespace holecard
