#include "desktop/main_window.h"

#include "common/new_game.h"
#include "common/table_words.h"
#include "desktop/dialogs/help_pages.h"
#include "desktop/dialogs/page_dialog.h"
#include "desktop/look/table_style.h"
#include "desktop/table_screen.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QScreen>

namespace holecard {
namespace {

/// Every item states its role, or macOS would guess one from its text.
QAction* addItem(QMenu& menu, const QString& name, const QString& text, QAction::MenuRole role = QAction::NoRole) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setMenuRole(role);
    action->setAutoRepeat(false);
    return action;
}

/// Some platforms have no key of their own for a standard command.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& fallback) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(fallback);
    keys.prepend(fallback);
    return keys;
}

} // namespace

MainWindow::MainWindow(const GameSetup& setup, QWidget* parent)
    : QMainWindow(parent),
      m_players(setup.players),
      m_table(new Table(this)),
      m_screen(new TableScreen(this)),
      m_tables(new QActionGroup(this)) {
    setCentralWidget(m_screen);
    setContextMenuPolicy(Qt::NoContextMenu);
    // A 1080p screen at twice the scale has only 540 lines.
    setMinimumSize(720, 480);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));

    addGameMenu();
    addTableMenu();
    addHelpMenu();

    connect(m_table, &Table::happened, m_screen, &TableScreen::hear);
    connect(m_table, &Table::refused, m_screen, &TableScreen::hearRefusal);
    connect(m_screen, &TableScreen::dealRequested, m_table, &Table::deal);
    connect(m_screen, &TableScreen::actionRequested, m_table, &Table::act);
    connect(m_screen, &TableScreen::newGameRequested, this, [this] { startNewGame(m_table->view().rules); });

    m_table->startGame(setup);
    showRulesInForce();
}

void MainWindow::addGameMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Game"));
    QAction* newGame = addItem(menu, "game-new", tr("&New Game"));
    newGame->setShortcuts(keysFor(QKeySequence::New, Qt::CTRL | Qt::Key_N));
    connect(newGame, &QAction::triggered, m_screen, &TableScreen::newGameRequested);

    addSpeedMenu(menu);
    menu.addSeparator();

    QAction* quit = addItem(menu, "game-quit", tr("&Quit"), QAction::QuitRole);
    quit->setShortcuts(keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    connect(quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::addSpeedMenu(QMenu& parent) {
    QMenu& menu = *parent.addMenu(tr("&Speed"));
    menu.menuAction()->setMenuRole(QAction::NoRole);
    auto* speeds = new QActionGroup(this);
    const auto add = [&](Speed speed, const QString& name, const QString& text) {
        QAction* action = speeds->addAction(addItem(menu, name, text));
        action->setCheckable(true);
        action->setChecked(speed == Speed::Normal);
        connect(action, &QAction::triggered, this, [this, speed] { m_screen->setSpeed(speed); });
    };
    add(Speed::Relaxed, "speed-relaxed", tr("&Relaxed"));
    add(Speed::Normal, "speed-normal", tr("&Normal"));
    add(Speed::Fast, "speed-fast", tr("&Fast"));
    add(Speed::Instant, "speed-instant", tr("&Instant"));
}

void MainWindow::addTableMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Table"));
    std::optional<bool> homeGames;
    for (const Preset& preset : presets()) {
        if (homeGames != preset.homeGame) {
            homeGames = preset.homeGame;
            menu.addSection(preset.homeGame ? tr("Home games") : tr("Casino tables"));
        }
        QAction* action = addItem(menu, "table-" + QString::fromStdString(std::string(preset.key)),
                                  TableStyle::describedItem(nameOf(preset.id), summaryOf(preset.id)));
        action->setCheckable(true);
        m_tables->addAction(action);
        connect(action, &QAction::triggered, this, [this, rules = preset.rules] { startNewGame(rules); });
    }
}

void MainWindow::addHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    QAction* howToPlay = addItem(menu, "help-play", tr("&How to Play"));
    howToPlay->setShortcuts(keysFor(QKeySequence::HelpContents, Qt::Key_F1));
    connect(howToPlay, &QAction::triggered, this, &MainWindow::showHelp);

    connect(addItem(menu, "help-about", tr("&About Holecard"), QAction::AboutRole), &QAction::triggered, this, [this] {
        auto* about = new PageDialog(tr("About Holecard"), {460, 440}, this);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->setPage(aboutPage());
        about->open();
    });
}

void MainWindow::startNewGame(const Rules& rules) {
    m_table->startGame(newGame(m_players, rules));
    showRulesInForce();
}

void MainWindow::showRulesInForce() {
    const Rules& rules = m_table->view().rules;
    setWindowTitle(tr("%1 — Holecard").arg(tableName(rules)));
    for (std::size_t index = 0; index < presets().size(); ++index) {
        m_tables->actions().at(static_cast<qsizetype>(index))->setChecked(presets()[index].rules == rules);
    }
    if (m_help != nullptr) {
        m_help->setPage(howToPlayPage(rules));
    }
}

void MainWindow::showHelp() {
    if (m_help == nullptr) {
        m_help = new PageDialog(tr("How to Play"), {680, 720}, this);
        showRulesInForce();
    }
    m_help->show();
    m_help->raise();
    m_help->activateWindow();
}

} // namespace holecard
