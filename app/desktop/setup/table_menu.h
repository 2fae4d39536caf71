#pragma once

#include "coach/background_job.h"
#include "common/tables_on_offer.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace holecard {

/// Lists the tables at the end of a menu, each with its house edge.
class TableMenu : public QObject {
    Q_OBJECT

public:
    TableMenu(QMenu& menu, QObject* parent);

    void list(const QList<TableOnOffer>& tables, qsizetype current);

Q_SIGNALS:
    void chosen(const holecard::Rules& rules);

private:
    void showEdges(const QList<TableOnOffer>& tables, const QList<QAction*>& items);

    QMenu* m_menu;
    /// With these too, the menu would be taller than many screens.
    QMenu* m_otherGames;
    QActionGroup* m_tables = nullptr;
    BackgroundJob m_findingEdges;
};

} // namespace holecard
