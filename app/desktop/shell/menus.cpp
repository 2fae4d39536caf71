#include "desktop/shell/menus.h"

#include "desktop/shell/features.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace holecard {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

QAction* makeFullScreenSwitch(QMenu& menu, QWidget& window) {
    QAction* action = makeAction("game-full-screen", Menus::tr("&Full Screen"), &menu);
    action->setCheckable(true);
    action->setShortcuts(keysFor(QKeySequence::FullScreen, Qt::Key_F11));
    // The system has its own ways in and out.
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, &window] { action->setChecked(window.isFullScreen()); });
    QObject::connect(action, &QAction::triggered, &window,
                     [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    window.addAction(action);
    return action;
}

void fillGameMenu(QMenu& menu, const Features& features, QWidget& window) {
    menu.addActions({features.lobby.action(), features.contests.daily(), features.contests.tour()});
    menu.addSeparator();
    menu.addActions(features.setup.gameActions());
    menu.addSeparator();
    QMenu* speeds = menu.addMenu(Menus::tr("&Speed"));
    speeds->menuAction()->setMenuRole(QAction::NoRole);
    speeds->addActions(features.play.speeds());
    menu.addAction(makeFullScreenSwitch(menu, window));
    menu.addActions(features.settings.actions());
    menu.addSeparator();
    menu.addActions(features.backup.actions());
    menu.addSeparator();
    menu.addAction(features.ticTacToe.action());
    menu.addSeparator();

    QAction* quit = makeAction("game-quit", Menus::tr("&Quit"), &menu);
    quit->setMenuRole(QAction::QuitRole);
    quit->setShortcuts(keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    QObject::connect(quit, &QAction::triggered, &window, &QWidget::close);
    menu.addAction(quit);
    // On the window too, so that its key works while a sheet holds the menus still.
    window.addAction(quit);
}

} // namespace

void fillMenuBar(QMenuBar& bar, Features& features) {
    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    fillGameMenu(*bar.addMenu(Menus::tr("&Game")), features, *bar.window());

    QMenu* table = bar.addMenu(Menus::tr("&Table"));
    table->addAction(features.setup.houseRules());
    features.setup.listTablesIn(*table);

    bar.addMenu(Menus::tr("&Coach"))->addActions(features.coach.actions());

    QMenu* train = bar.addMenu(Menus::tr("T&rain"));
    train->addActions({features.learn.entrance(), features.train.entrance(), features.practice.entrance(),
                       features.practice.reports(), features.lab.simulator()});
    train->addActions(features.train.actions() + features.lab.editors());
    train->addSeparator();
    QMenu* counting = train->addMenu(Menus::tr("At the Table"));
    counting->menuAction()->setMenuRole(QAction::NoRole);
    counting->addActions(features.play.counting());

    QMenu* history = bar.addMenu(Menus::tr("H&istory"));
    history->addActions({features.profile.entrance(), features.play.log()});
    history->addSeparator();
    history->addActions(features.history.actions());

    bar.addMenu(Menus::tr("&Help"))->addActions({features.help.howToPlay(), features.help.about()});
}

} // namespace holecard
