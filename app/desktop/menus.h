#pragma once

#include "desktop/dialogs/tables_on_offer.h"
#include "desktop/felt/durations.h"
#include "desktop/history/history_dialog.h"

#include <QAction>
#include <QObject>

class QActionGroup;
class QMenu;
class QMenuBar;

namespace holecard {

/// Fills the menu bar, and says what was picked.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& bar, QObject* parent);

    /// Disables what cannot be done now.
    void present(const TableView& table);
    void listTables(const QList<TableOnOffer>& tables, qsizetype current);
    /// By the name that `speedChosen` gave. An unknown one changes nothing.
    void chooseSpeed(const QString& name);

Q_SIGNALS:
    void newGameWanted();
    void playersWanted();
    void endMatchWanted();
    void ticTacToeWanted();
    void speedChosen(holecard::Speed speed, const QString& name);
    void quitWanted();
    void tableChosen(const holecard::Rules& rules);
    void ruleEditorWanted();
    void historyWanted(holecard::HistoryDialog::Page page);
    void helpWanted();
    void aboutWanted();

private:
    QAction* addItem(QMenu& menu, const QString& name, const QString& text, void (Menus::*signal)());
    void addGameMenu(QMenu& menu);
    void addSpeedMenu(QMenu& menu);
    void addHistoryMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);

    QMenu* m_tableMenu = nullptr;
    QAction* m_players = nullptr;
    QAction* m_endMatch = nullptr;
    QActionGroup* m_speeds;
    QActionGroup* m_tables = nullptr;
};

} // namespace holecard
