#include "desktop/play/play_feature.h"

#include "common/new_game.h"
#include "desktop/coach/felt_screen.h"
#include "desktop/felt/speed_setting.h"
#include "desktop/play/match_sheet.h"
#include "desktop/play/table_screen.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/text_sheet.h"

#include <QActionGroup>
#include <QTimer>

#include <utility>

namespace holecard {
namespace {

bool isMatchOver(const TableView& view) {
    return view.bank && view.phase == Phase::Over;
}

} // namespace

PlayFeature::PlayFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_screen(new TableScreen(game, &window)),
      m_log(makeCommand("history-log", tr("Table &Log"), [this] { openLog(); })),
      m_matchOver(isMatchOver(game.shown())) {
    m_log->setShortcut(Qt::Key_F6);
    connectScreen();
    addSpeeds();
    addCounting();
    m_screen->setCoach(game.coach());
    m_screen->setTraining(game.training());
}

void PlayFeature::connectScreen() {
    Table* table = &game().table();
    connect(table, &Table::happened, m_screen, &TableScreen::hear);
    connect(table, &Table::refused, m_screen, &TableScreen::hearRefusal);
    connect(m_screen, &TableScreen::dealRequested, table, &Table::deal);
    connect(m_screen, &TableScreen::actionRequested, table, &Table::act);
    connect(m_screen, &TableScreen::sideBetsRequested, table, &Table::placeSideBets);
    connect(m_screen, &TableScreen::seatingRequested, table, &Table::changeSeating);
    connect(m_screen, &TableScreen::newGameRequested, table,
            [table] { table->startGame(sameGameAgain(table->view())); });

    connect(m_screen, &TableScreen::shown, &game(), &GameContext::setShown);
    connect(&game(), &GameContext::shownChanged, this, &PlayFeature::watchForMatchEnd);
    connect(&game(), &GameContext::coachChanged, m_screen, &TableScreen::setCoach);
    connect(&game(), &GameContext::trainingChanged, m_screen, &TableScreen::setTraining);
    connect(&game(), &GameContext::tablesChanged, this, [this] { m_screen->setTableName(game().tableInForce().name); });
}

void PlayFeature::addSpeeds() {
    auto* speeds = new QActionGroup(this);
    const Speed saved = savedSpeed(game().store());
    const auto add = [&](Speed speed, const QString& text) {
        const auto choose = [this, speed](bool) {
            m_screen->setSpeed(speed);
            saveSpeed(game().store(), speed);
        };
        speeds->addAction(makeSwitch("speed-" + codeOf(speed), text, speed == saved, choose));
    };
    add(Speed::Relaxed, tr("&Relaxed"));
    add(Speed::Normal, tr("&Normal"));
    add(Speed::Fast, tr("&Fast"));
    add(Speed::Instant, tr("&Instant"));
    m_speeds = speeds->actions();
    m_screen->setSpeed(saved);
}

void PlayFeature::addCounting() {
    const Training saved = game().training();
    auto* displays = new QActionGroup(this);
    displays->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addDisplay = [&](const QString& name, const QString& text, CountDisplay display) {
        m_counting << makeSwitch("train-" + name, text, saved.display == display, [this, display](bool wanted) {
            Training training = game().training();
            training.display = wanted ? display : CountDisplay::Hidden;
            game().setTraining(training);
        });
        displays->addAction(m_counting.last());
    };
    const auto addSwitch = [&](const QString& name, const QString& text, bool Training::* setting) {
        m_counting << makeSwitch("train-" + name, text, saved.*setting, [this, setting](bool wanted) {
            Training training = game().training();
            training.*setting = wanted;
            game().setTraining(training);
        });
    };
    addDisplay("show-count", tr("Show the &Count"), CountDisplay::Shown);
    addDisplay("ask-count", tr("&Ask Me for the Count"), CountDisplay::Asked);
    addSwitch("hide-totals", tr("&Hide the Totals"), &Training::hidesTotals);
    addSwitch("grade-bets", tr("&Grade My Bets"), &Training::gradesBets);
}

void PlayFeature::watchForMatchEnd(const TableView& view) {
    if (!std::exchange(m_matchOver, isMatchOver(view)) && m_matchOver) {
        // Once the window is up, and any game that replaces this one has started.
        QTimer::singleShot(0, this, &PlayFeature::openMatchEnd);
    }
}

void PlayFeature::openMatchEnd() {
    if (m_matchOver && stage().front() != nullptr) {
        // It waits for the player to come back to the table.
        connect(
            &stage(), &Stage::frontChanged, this, [this] { QTimer::singleShot(0, this, &PlayFeature::openMatchEnd); },
            Qt::SingleShotConnection);
    } else if (m_matchOver) {
        auto* dialog = new MatchSheet(game().table().view(), game().store(), window());
        connect(dialog, &MatchSheet::accepted, m_screen, &TableScreen::newGameRequested);
        dialog->open();
    }
}

void PlayFeature::openLog() {
    const QWidget* other = stage().find<FeltScreen>();
    (new TextSheet(tr("Table Log"), announcedIn(other != nullptr ? *other : *window()), TextSheet::Start::AtTheEnd,
                   window()))
        ->open();
}

} // namespace holecard
