#pragma once

#include "store/store.h"
#include "table/game_setup.h"
#include "table/table.h"

#include <QMainWindow>
#include <QPointer>

namespace holecard {

class ChartDialog;
class Menus;
class NoticeBar;
class PageDialog;
class TableScreen;
class TrainMenu;

/// Owns the table, and joins it to the store, the screen, the menus and their dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts `setup`, unless it may resume and the store has a game. The store must outlive the window.
    MainWindow(Store& store, const GameSetup& setup, bool mayResume, QWidget* parent = nullptr);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void connectTable();
    void connectMenus();

    GameSetup leaveFor(const Rules& rules);
    void moveToTable(const Rules& rules);
    void onShown(const TableView& view);
    void showRulesInForce();
    void showTraining();
    void showTrouble();

    void openNewGame();
    void openPlayers();
    void openRuleEditor();
    void openChart();
    void openMatchEnd();
    void openHelp();
    void openAbout();

    Store* m_store;
    Table* m_table;
    NoticeBar* m_notice;
    TableScreen* m_screen;
    Menus* m_menus;
    TrainMenu* m_train;
    PageDialog* m_help = nullptr;
    QPointer<ChartDialog> m_chart;
    /// What the screen last showed.
    std::optional<Rules> m_rules;
    bool m_matchOver = false;
};

} // namespace holecard
