#pragma once

#include "store/backlog.h"
#include "store/contents.h"
#include "store/data_folder.h"
#include "store/history.h"
#include "store/loss.h"
#include "table/journal.h"

#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <functional>
#include <optional>
#include <vector>

namespace holecard {

/// Keeps a table's game, its history and the settings in a data folder. Once it is open only backing up and restoring
/// throw: what cannot be saved is held, and tried again with the next change. A damaged file is repaired as it is met.
class Store : public Journal {
    Q_OBJECT

public:
    /// Throws `StoreError` if the folder is in use, or has a file that can be neither read nor repaired.
    explicit Store(const QString& folder, QObject* parent = nullptr);
    ~Store() override;

    /// Saves all that happens at the table from now on. True if there was a saved game, which the table has resumed.
    bool attach(Table& table);

    void write(JournalEntry entry) override;
    /// Tries again what is unsaved. True if nothing is left.
    bool flush();
    /// Why the game is not being saved, if it is not.
    [[nodiscard]] std::optional<QString> problem() const { return m_problem; }
    /// Those since the last call.
    std::vector<Repair> takeRepairs();
    [[nodiscard]] QString folder() const { return m_folder.path(); }

    /// False if the history could not be read.
    bool read(const std::function<void(const History&)>& reader);

    /// False if they could not be saved, or do not follow the last round that is graded. They can be graded again.
    bool addGrades(std::span<const GradedRound> rounds);

    /// Writes all of the game to one file, even what the folder has no room for. Throws `StoreError`.
    void backUp(const QString& path);
    /// Takes the game, the history and the settings from a backup, and has the table resume there. Returns where the
    /// game that it replaces is kept. Throws `StoreError`, and then nothing has changed.
    QString restore(const QString& path, Table& table);
    /// Throws `StoreError` if that file is the one in play, which can be neither backed up to nor restored.
    void requireNotInPlay(const QString& path) const;

    [[nodiscard]] QString setting(const QString& key) const { return m_contents.settings.value(key); }
    [[nodiscard]] const Settings& settings() const { return m_contents.settings; }
    [[nodiscard]] QStringList settingKeys() const { return m_contents.settings.keys(); }
    /// An empty value removes it.
    void setSetting(const QString& key, const QString& value);
    /// Empty if the setting is no JSON object.
    [[nodiscard]] QJsonObject jsonSetting(const QString& key) const;
    void setJsonSetting(const QString& key, const QJsonObject& value);

    /// The tables that the player has named.
    [[nodiscard]] QMap<QString, Rules> keptTables() const;
    /// No rules forgets it.
    void keepTable(const QString& name, const std::optional<Rules>& rules);

Q_SIGNALS:
    /// `problem` has changed, or another file has taken the place of the one in play.
    void troubleChanged();
    void roundsSaved();
    void gradesSaved();

private:
    /// Gives the key of the setting, which is saved with the round. Empty where nobody counts.
    QString keepPlanFor(const Rules& rules);
    void load();
    void saveAll();
    void writeChanges(Database& database, std::span<const UnsavedMove> moves) const;
    Database* databaseToRead();

    /// If the work meets damage, the file is repaired and the work done again.
    void despiteDamage(const std::function<void()>& work);
    void repairIfDamage(const StoreError& error);
    bool callsForRepair(const StoreError& error);
    void repair();
    void forgetConnection();

    void noteFailure(const StoreError& error);
    void setProblem(const std::optional<QString>& problem);

    DataFolder m_folder;
    /// The folder's connection, while it can be used.
    Database* m_database = nullptr;
    bool m_writable = false;
    /// The settings as they are now, and the game until a table has resumed it.
    Contents m_contents;
    bool m_loaded = false;

    Backlog m_backlog;
    QSet<QString> m_unsavedSettings;
    /// `roundsSaved` is due.
    bool m_hasNewRounds = false;

    std::optional<QString> m_problem;
    std::vector<Repair> m_repairs;
    bool m_repaired = false;
    /// The last error after which the file was checked and found sound, so that it is not checked at every move.
    std::optional<QString> m_ownFault;
};

} // namespace holecard
