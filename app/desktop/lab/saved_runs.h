#pragma once

#include <QJsonArray>
#include <QWidget>

class QTableWidget;

namespace holecard {

class BarButton;
class Store;

/// What a run came to, in chips.
struct RunSummary {
    /// The table, its depth, the system and the bets.
    QString title;
    double hourly = 0;
    /// 0 for a game that loses.
    double score = 0;
    double riskOfRuin = 0;
};

/// The runs that the player has kept, side by side under the one on show.
class SavedRuns : public QWidget {
    Q_OBJECT

public:
    /// The store must outlive it.
    SavedRuns(Store& store, QWidget* parent);

    void setCurrent(const RunSummary& run);

private:
    void keep(const QJsonArray& runs);
    void list();
    [[nodiscard]] QJsonArray saved() const;

    Store* m_store;
    RunSummary m_current;
    QTableWidget* m_table;
    BarButton* m_remove;
};

} // namespace holecard
