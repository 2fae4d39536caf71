#include "desktop/play/table_screen.h"

#include "common/extra_seats.h"
#include "common/refusal_words.h"
#include "common/side_bet_words.h"
#include "desktop/coach/coach_note.h"
#include "desktop/coach/odds_panel.h"
#include "desktop/controls/action_bar.h"
#include "desktop/controls/bet_panel.h"
#include "desktop/controls/status_strip.h"
#include "desktop/felt/felt_view.h"
#include "desktop/look/theme.h"
#include "desktop/play/dock.h"
#include "desktop/play/side_bets_sheet.h"
#include "desktop/play/table_trainer.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/keys.h"
#include "desktop/widgets/parts.h"
#include "game/betting.h"
#include "game/side_betting.h"
#include "strategy/basic_player.h"

#include <QAction>
#include <QKeyEvent>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace holecard {

TableScreen::TableScreen(GameContext& game, QWidget* parent)
    : QWidget(parent),
      m_guard(m_player, m_shown),
      m_felt(new FeltView(m_player, this)),
      m_trainer(new TableTrainer(game, *m_felt)),
      m_dock(new Dock(game, this)),
      m_status(new StatusStrip(this)),
      m_bar(new ActionBar(this)),
      m_column(new QVBoxLayout),
      m_statusRow(new QHBoxLayout) {
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme::night);
    setPalette(colours);
    setAutoFillBackground(true);

    m_column->addWidget(m_felt, 1);
    m_column->addLayout(makeStatusRow(game));
    m_column->addWidget(m_bar);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(m_column, 1);
    row->addWidget(m_dock);
    setFocusProxy(m_felt);

    BetPanel* bets = &m_bar->betPanel();
    connect(&m_player, &EventPlayer::revealed, this, &TableScreen::reveal);
    connect(&m_player, &EventPlayer::sounded, this, &TableScreen::sounded);
    connect(bets, &BetPanel::chipsMoved, this, [this] { Q_EMIT sounded(Sound::Chip); });
    connect(m_bar, &ActionBar::actionChosen, this, &TableScreen::request);
    connect(m_bar, &ActionBar::newGameChosen, this, &TableScreen::newGameRequested);
    connect(bets, &BetPanel::refused, m_status, &StatusStrip::showRefusal);
    connect(&m_guard, &InputGuard::refused, m_status, &StatusStrip::showRefusal);
    connect(m_bar, &ActionBar::explained, m_status, &StatusStrip::showExplanation);
    connect(bets, &BetPanel::typingEnded, m_felt, qOverload<>(&QWidget::setFocus));
    connect(bets, &BetPanel::betsChanged, this, [this, bets] {
        if (isTakingBets()) {
            m_player.showBets(bets->betsAsTyped());
            refresh();
        }
    });
    connect(m_felt, &FeltView::seatClicked, this, [this, bets](std::size_t seat) {
        if (isTakingBets()) {
            bets->selectSeat(seat);
        }
    });

    connect(m_felt, &FeltView::sideSpotClicked, this, [this, bets](std::size_t seat, std::optional<SideBet> bet) {
        if (isTakingBets()) {
            bets->selectSeat(seat, bet);
        }
        if (!bet) {
            openSideBets();
        }
    });
    connect(m_felt, &FeltView::openSpotClicked, this, [this, bets](int spot) {
        if (const auto players = withSeatAt(m_shown, spot, bets->bets().selectedSeat); players && isTakingBets()) {
            Q_EMIT seatingRequested(*players);
        }
    });
    connectCoach();
    m_guard.watch(*this);
}

TableScreen::~TableScreen() {
    // Before the player goes: the felt points to it, and a field that loses the focus as it goes would call on it.
    m_bar->betPanel().disconnect(this);
    delete m_felt;
}

void TableScreen::hear(const Event& event) {
    if (event.kind == EventKind::GameStarted) {
        m_bar->seat(event.view);
        m_felt->setFocus();
        m_coach.see({});
        m_trainer->forget();
        m_dock->odds().clear();
    }
    if (event.kind == EventKind::SideStakesChanged) {
        m_shown.sideStakes = event.view.sideStakes;
    }
    // The rest of a deal changes nothing here until the felt shows it.
    const bool wasBehind = m_player.isBehind() && event.kind != EventKind::GameStarted;
    m_player.play(event);
    if (!wasBehind) {
        refresh();
    }
}

void TableScreen::hearRefusal(const Refusal& refusal) {
    m_status->showRefusal(refusalText(refusal, m_shown));
}

void TableScreen::setCoach(const CoachSettings& settings) {
    arrange();
    m_coach.setSettings(settings);
}

void TableScreen::setTraining(const Training& training) {
    m_coach.setTraining(training);
    m_trainer->setTraining(training);
}

void TableScreen::setTableName(const QString& name) {
    m_status->setTableName(name);
    m_felt->setTableName(name);
    refresh();
}

void TableScreen::inviteToLearn(QAction& learn, QAction& waveAway) {
    BarButton* invitation = addTool("learn", tr("Learn"), tr("New to blackjack? Learn it by playing."));
    BarButton* refusal = addTool("wave-away", "×", tr("Hide the Learn button. The course stays in the lobby."));
    refusal->setAccessibleName(tr("Not Now"));

    connect(invitation, &BarButton::clicked, &learn, &QAction::trigger);
    connect(refusal, &BarButton::clicked, &waveAway, &QAction::trigger);
    // As one pill, so that the cross is seen to belong to the invitation.
    invitation->joinAt(Qt::RightEdge);
    refusal->joinAt(Qt::LeftEdge);
    auto* pill = new QHBoxLayout;
    pill->setSpacing(0);
    m_statusRow->insertLayout(1, pill);
    for (BarButton* button : {invitation, refusal}) {
        m_statusRow->removeWidget(button);
        pill->addWidget(button);
        button->setVisible(waveAway.isVisible());
        connect(&waveAway, &QAction::visibleChanged, button, [this, button, &waveAway] {
            passFocus(*button, *m_felt);
            button->setVisible(waveAway.isVisible());
        });
    }
}

void TableScreen::addBand(QWidget& band) {
    m_column->insertWidget(0, &band);
}

void TableScreen::keyPressEvent(QKeyEvent* event) {
    if (!isTableKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int key = tableKeyOf(*event);
    if (event->isAutoRepeat() || m_player.isBehind() || (isTakingBets() && m_bar->betPanel().pressKey(key))) {
        return;
    }
    if (const std::optional<Action> action = actionFor(key); action && m_shown.phase != Phase::Over) {
        request(*action);
    } else if (isHintKey(key)) {
        m_coach.giveHint();
    } else if (key == keys::sideBets && !m_sideBets->isHidden()) {
        openSideBets();
    } else if (key == keys::newGame && m_shown.phase == Phase::Over) {
        Q_EMIT newGameRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TableScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

BarButton* TableScreen::addTool(const QString& name, const QString& text, const QString& purpose) {
    const int width = qRound(theme::widthOf(text, theme::textFont(12, QFont::Bold))) + 22;
    BarButton* tool = m_tools.emplaceBack(new BarButton(text, {}, BarButton::Look::Plain, {width, 27}, this));
    tool->setObjectName(name);
    tool->setToolTip(purpose);
    tool->setAccessibleDescription(purpose);
    m_statusRow->addWidget(tool);
    return tool;
}

QLayout* TableScreen::makeStatusRow(GameContext& game) {
    QHBoxLayout* row = m_statusRow;
    const auto addPanel = [&](BarButton* tool, bool CoachSettings::* shown) {
        tool->setCheckable(true);
        tool->setChecked(game.coach().*shown);
        connect(&game, &GameContext::coachChanged, tool,
                [tool, shown](const CoachSettings& now) { tool->setChecked(now.*shown); });
        connect(tool, &BarButton::clicked, &game, [&game, shown](bool wanted) {
            CoachSettings settings = game.coach();
            settings.*shown = wanted;
            game.setCoach(settings);
        });
    };
    BarButton* lobby = addTool("lobby", tr("Lobby"), tr("Other tables, drills and your history"));
    lobby->setLook(BarButton::Look::Back);
    connect(lobby, &BarButton::clicked, this, &TableScreen::lobbyRequested);
    row->addWidget(m_status, 1);
    m_status->centreUnder(*m_felt);
    m_sideBets = addTool("side-bets", tr("Side Bets"),
                         tr("Every side bet, with what it pays and costs. Key: %1").arg(keyLabel(keys::sideBets)));
    m_sideBets->hide();
    connect(m_sideBets, &BarButton::clicked, this, &TableScreen::openSideBets);
    addPanel(addTool("show-chart", tr("Chart"), tr("The best play for every hand")), &CoachSettings::showsChart);
    addPanel(addTool("show-odds", tr("Odds"), tr("What each play is worth just now")), &CoachSettings::showsOdds);
    return row;
}

void TableScreen::arrange() {
    const int felt = std::max(1, width() - m_dock->fitInto(width()));
    // The bar grows more slowly than the window, which leaves a large screen to the cards.
    const qreal room = std::min(felt / 800.0, height() / 575.0);
    const qreal scale = std::min(room, std::pow(room, 0.7));
    const qreal lettering = std::max(scale, 0.9);
    m_status->setScale(lettering);
    m_statusRow->setContentsMargins(QMargins(6, 2, 6, 2) * lettering);
    m_statusRow->setSpacing(qRound(3 * lettering));
    for (BarButton* tool : std::as_const(m_tools)) {
        tool->setScale(lettering);
    }
    m_bar->setScale(scale);
    // The window may be painted before the event loop gets round to the layouts.
    const QList<QLayout*> layouts = findChildren<QLayout*>();
    for (QLayout* nested : std::views::reverse(layouts)) {
        nested->activate();
    }
}

void TableScreen::connectCoach() {
    connect(m_bar, &ActionBar::hintWanted, &m_coach, &Coach::giveHint);
    connect(&m_player, &EventPlayer::shown, m_trainer, &TableTrainer::hear);
    connect(&m_coach, &Coach::passed, m_trainer, &TableTrainer::notePlay);
    connect(&m_coach, &Coach::passed, this, &TableScreen::actionRequested);
    auto* note = new CoachNote(*m_felt);
    note->keepRightOf(m_trainer->plaque());
    connect(&m_coach, &Coach::remarked, note, &CoachNote::present);
    connect(m_trainer, &TableTrainer::remarked, note, &CoachNote::present);
    connect(&m_coach, &Coach::remarked, m_bar, [this](const Remark& remark) { m_bar->pointAt(remark.advised); });
    connect(&m_coach, &Coach::advised, &m_dock->odds(), &OddsPanel::present);
    // A round may end before there is any advice on it.
    connect(&m_player, &EventPlayer::shown, m_dock, [this](const Event& event) {
        if (event.kind == EventKind::RoundStarted) {
            m_dock->odds().clear();
        }
    });
    connect(&m_coach, &Coach::adviceExpired, &m_dock->odds(), &OddsPanel::expire);
}

void TableScreen::reveal(const TableView& view) {
    if (std::exchange(m_shown, view).rules != view.rules) {
        m_bar->seat(view);
    }
    m_sideBets->setHidden(sideBetsOnOffer(view.rules).empty());
    if (view.phase == Phase::Betting && view.rules.betting) {
        m_bar->betPanel().open(view);
    }
    refresh();
    m_coach.see(view);
    m_trainer->see(view);
    Q_EMIT shown(view);
}

void TableScreen::refresh() {
    if (m_shown.seats.empty()) {
        return;
    }
    const bool ready = !m_player.isBehind() && !isComputersTurn(m_shown);
    const QWidget* focused = focusWidget();
    m_bar->present(m_shown, ready);
    if (isTakingBets() && m_bar->betPanel().waitsForOthers()) {
        m_bar->askToConfirm();
    }
    // Qt would hand the focus of a disabled button to the next one, where Space would press it unasked.
    if (focusWidget() != focused) {
        m_felt->setFocus();
    }
    const std::size_t selected = std::min(m_bar->betPanel().bets().selectedSeat, m_shown.seats.size() - 1);
    const bool personsTurn = m_shown.turn && !m_shown.playerAt(m_shown.turn->seat).computer;
    const std::size_t seat = personsTurn ? m_shown.turn->seat : selected;
    m_status->present(m_shown, seat, ready && (m_shown.phase == Phase::Over || !m_shown.legal.empty()));
    if (const std::optional<SideBet> side = m_bar->betPanel().bets().selectedSide; side && isTakingBets()) {
        m_status->ask(tr("Add chips to %1.").arg(nameOf(*side)));
    }
}

void TableScreen::request(Action action) {
    BetPanel& bets = m_bar->betPanel();
    if (isComputersTurn(m_shown)) {
        return;
    }
    if (action != Action::Deal || !isTakingBets()) {
        m_coach.request(action);
    } else if (bets.confirmBet()) {
        m_player.finish();
        std::vector<Money> amounts = bets.bets().amounts;
        requestSideBets(bets.bets().sides);
        if (!checkBets(m_shown, amounts)) {
            if (const auto players = withoutIdleSeats(m_shown, amounts)) {
                Q_EMIT seatingRequested(*players);
            }
        }
        Q_EMIT dealRequested(amounts);
    }
}

// Stakes are lowered before any is raised, which frees the chips for it.
void TableScreen::requestSideBets(const SideStakes& wanted) {
    for (const bool raising : {false, true}) {
        for (const SideBet kind : sideBetsOnOffer(m_shown.rules)) {
            std::vector<Money> now;
            std::vector<Money> next;
            for (SideSpot spot{.kind = kind}; spot.seat < m_shown.seats.size(); ++spot.seat) {
                now.push_back(stakeAt(m_shown.sideStakes, spot));
                next.push_back(raising ? stakeAt(wanted, spot) : std::min(now.back(), stakeAt(wanted, spot)));
            }
            if (next != now) {
                Q_EMIT sideBetsRequested(kind, next);
            }
        }
    }
}

void TableScreen::openSideBets() {
    m_player.finish();
    BetPanel* bets = &m_bar->betPanel();
    const std::size_t seat = bets->bets().selectedSeat;
    const SideBetsSheet::Placing place = std::bind_front(&BetPanel::setSideBets, bets);
    (new SideBetsSheet(m_shown.rules, sideBetsAt(isTakingBets() ? bets->bets().sides : m_shown.sideStakes, seat),
                       isTakingBets() ? place : nullptr, this))
        ->open();
}

bool TableScreen::isTakingBets() const {
    return m_shown.allows(Action::Deal) && m_shown.rules.betting && !m_player.isBehind();
}

} // namespace holecard
