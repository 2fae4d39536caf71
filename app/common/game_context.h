#pragma once

#include "common/tables_on_offer.h"
#include "store/coach_settings.h"
#include "strategy/training.h"
#include "table/table.h"

#include <QObject>

namespace holecard {

/// What the window's features share. They never meet: one changes a thing here, and the others hear of it.
class GameContext : public QObject {
    Q_OBJECT

public:
    /// The store must outlive it.
    GameContext(Store& store, QObject* parent);

    [[nodiscard]] Table& table() const { return *m_table; }
    [[nodiscard]] Store& store() const { return *m_store; }

    /// The table as the player last saw it, which may be behind `table().view()`.
    [[nodiscard]] const TableView& shown() const { return m_shown; }
    void setShown(const TableView& view);

    [[nodiscard]] const QList<TableOnOffer>& tables() const { return m_tables; }
    /// The one of them whose rules are on show.
    [[nodiscard]] const TableOnOffer& tableInForce() const { return m_tables[indexOf(m_tables, m_shown.rules)]; }
    /// For when one may have been kept or forgotten, or the language has changed.
    void listTablesAgain();

    /// The names of those who are seated, but for the computers.
    [[nodiscard]] QStringList people() const;
    /// The one of them whose lessons, scores and badges are on show.
    [[nodiscard]] QString person() const;
    void setPerson(const QString& name);

    [[nodiscard]] CoachSettings coach() const { return savedCoachSettings(*m_store); }
    void setCoach(const CoachSettings& settings);

    [[nodiscard]] Training training() const;
    void setTraining(const Training& training);

Q_SIGNALS:
    void shownChanged(const holecard::TableView& view);
    /// The list of tables, or the one in force.
    void tablesChanged();
    void personChanged();
    void coachChanged(const holecard::CoachSettings& settings);
    void trainingChanged(const holecard::Training& training);

private:
    Store* m_store;
    Table* m_table;
    TableView m_shown;
    QList<TableOnOffer> m_tables;
};

} // namespace holecard
