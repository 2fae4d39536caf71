#pragma once

#include "table/game_setup.h"
#include "table/table.h"

#include <QMainWindow>

#include <vector>

class QActionGroup;

namespace holecard {

class PageDialog;
class TableScreen;

/// Owns the table, joins it to the screen, and holds the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const GameSetup& setup, QWidget* parent = nullptr);

private:
    void addGameMenu();
    void addSpeedMenu(QMenu& parent);
    void addTableMenu();
    void addHelpMenu();

    void startNewGame(const Rules& rules);
    void showRulesInForce();
    void showHelp();

    /// As they sat down, which is how a new game seats them again.
    std::vector<PlayerSetup> m_players;
    Table* m_table;
    TableScreen* m_screen;
    QActionGroup* m_tables;
    PageDialog* m_help = nullptr;
};

} // namespace holecard
