#include "desktop/contests/contest_screen.h"

#include "common/ending_words.h"
#include "common/refusal_words.h"
#include "common/round_words.h"
#include "common/spoken_words.h"
#include "common/table_words.h"
#include "desktop/contests/button_puck.h"
#include "desktop/contests/standings_panel.h"
#include "desktop/controls/action_bar.h"
#include "desktop/controls/bet_panel.h"
#include "desktop/controls/status_strip.h"
#include "desktop/felt/felt_view.h"
#include "desktop/felt/speed_setting.h"
#include "desktop/look/scale.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/bar_button.h"
#include "desktop/widgets/keys.h"
#include "desktop/widgets/pips.h"

#include <QKeyEvent>
#include <QLabel>
#include <QStackedLayout>

namespace holecard {

ContestScreen::ContestScreen(const Billing& billing, Contest contest, const Store& store, QWidget* opener)
    : FeltScreen(billing.title, store, opener),
      m_contest(std::move(contest)),
      m_seen(m_contest.view()),
      m_wantsResult(m_seen.isOver()),
      m_beat(durations::at(savedSpeed(store), durations::computersBet)),
      m_round(addCaption()),
      m_pips(new Pips(8, this)),
      m_status(new StatusStrip(this)),
      m_puck(new ButtonPuck(felt())),
      m_controls(new QStackedLayout),
      m_result(new BarButton(tr("See the Result"), keyLabel(keyFor(Action::Deal)), BarButton::Look::Main,
                             {220, barButtonHeight}, this)) {
    arrange(billing.note);
    if (billing.room) {
        felt().setRoom(*billing.room);
        felt().setTableName(nameOf(*billing.room));
        m_status->setCaption({nameOf(*billing.room), limitsText(m_seen.table.rules)});
    }

    const BetPanel* bets = &bar().betPanel();
    connect(bets, &BetPanel::betsChanged, this, &ContestScreen::showBetsSoFar);
    connect(bets, &BetPanel::refused, m_status, &StatusStrip::showRefusal);
    connect(bets, &BetPanel::typingEnded, &felt(), qOverload<>(&QWidget::setFocus));
    connect(&bar(), &ActionBar::explained, m_status, &StatusStrip::showExplanation);
    connect(this, &FeltScreen::refused, m_status, &StatusStrip::showRefusal);
    connect(this, &FeltScreen::actionChosen, this, &ContestScreen::take);
    connect(this, &FeltScreen::progressed, this, &ContestScreen::follow);
    connect(m_result, &BarButton::clicked, this, [this] { take(Action::Deal); });
    connect(&m_beat, &Pause::finished, this, &ContestScreen::carryOn, Qt::QueuedConnection);

    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &ContestScreen::carryOn);

    m_charting.start([rules = m_seen.table.rules] { return chartFor(rules); },
                     [this](const SharedChart& chart) {
                         m_chart = chart;
                         carryOn();
                     });
    playEvents(m_contest.takeEvents());
    bar().betPanel().setHidden(hasFlatBets());
}

void ContestScreen::keyPressEvent(QKeyEvent* event) {
    // Escape leaves, unless a bet is being typed.
    const bool isForBet =
        isTakingBet() && isTableKey(*event) && (event->key() != Qt::Key_Escape || focusWidget()->inherits("QLineEdit"));
    if (!isForBet || !bar().betPanel().pressKey(tableKeyOf(*event))) {
        FeltScreen::keyPressEvent(event);
    }
}

// Under another screen it is disabled, and waits.
void ContestScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::EnabledChange) {
        m_next.start();
    }
    FeltScreen::changeEvent(event);
}

void ContestScreen::arrange(const QString& note) {
    m_round->setObjectName("round");
    m_round->setWordWrap(false);
    whenScaled(*m_pips, [this] { m_pips->setFixedWidth(std::min(px(230), m_pips->height() * m_seen.rounds)); });
    headingRow().addWidget(m_pips);
    if (m_contest.entrants().size() > 1) {
        m_standings = new StandingsPanel(m_contest.entrants(), note, this);
    }
    placeFelt(*m_status, *m_controls, m_standings);
    bar().offerNoHints();

    m_result->setObjectName("see-result");
    whenScaled(*m_result, [this] { m_result->setScale(barScale()); });
    auto* ending = new QWidget(this);
    auto* middle = new QHBoxLayout(ending);
    middle->setContentsMargins({});
    middle->addWidget(m_result, 0, Qt::AlignHCenter | Qt::AlignTop);
    m_controls->addWidget(&bar());
    m_controls->addWidget(ending);
}

void ContestScreen::take(Action action) {
    BetPanel& bets = bar().betPanel();
    if (action == Action::Deal && isTakingBet()) {
        if (bets.confirmBet()) {
            make(bets.bets().amounts.front());
        }
    } else if (waitsForPerson()) {
        make(action);
    } else if (action == Action::Deal && m_contest.view().isOver()) {
        m_wantsResult = true;
        carryOn();
    }
}

void ContestScreen::make(Move move) {
    const ContestView before = m_contest.view();
    if (const std::optional<Refusal> refusal = m_contest.make(move)) {
        m_status->showRefusal(refusalText(*refusal, before.table));
        return;
    }
    Q_EMIT moved();
    if (const Money* bet = std::get_if<Money>(&move)) {
        std::vector<Money> amounts = before.bets;
        amounts.at(before.mover()) = *bet;
        showBets({.amounts = amounts, .selectedSeat = before.mover()});
        announce(*this, betInWords(before.table, before.mover(), *bet));
        Q_EMIT sounded(Sound::Chip);
    }
    playEvents(m_contest.takeEvents());
}

void ContestScreen::follow() {
    if (shown().seats.empty()) {
        return;
    }
    const ContestView& now = m_contest.view();
    if (isCaughtUp()) {
        m_seen = now;
    } else {
        m_seen.table = shown();
        m_seen.bettor.reset();
    }
    showProgress();
    offerActions(waitsForPerson());
    m_controls->setCurrentIndex(m_seen.isOver() ? 1 : 0);
    if (!hasFlatBets()) {
        bar().askToConfirm();
    }

    const std::size_t person =
        std::ranges::find(shown().players, false, &PlayerView::computer) - shown().players.begin();
    m_status->present(shown(), waitsForPerson() ? now.mover() : std::min(person, shown().seats.size() - 1),
                      waitsForPerson());
    if (!isCaughtUp()) {
        return;
    }

    if (now.bettor && waitsForPerson()) {
        openBet(*now.bettor);
    } else if (now.bettor) {
        showBetsSoFar();
        m_beat.start();
    } else if (m_contest.habitToMove() || now.isOver()) {
        // The felt gives each of a computer's plays its time.
        m_next.start();
    }
}

void ContestScreen::carryOn() {
    if (!isEnabled() || !isCaughtUp() || m_beat.isRunning()) {
        return;
    }
    if (const std::optional<Habit> habit = m_contest.habitToMove(); habit && m_chart) {
        make(moveOf(*habit, m_contest.view(), *m_chart));
    } else if (m_wantsResult && !std::exchange(m_hasEnded, true)) {
        Q_EMIT ended();
    }
}

void ContestScreen::openBet(std::size_t seat) {
    // The panel is shown a table with that one seat, since no other bet is this person's to change.
    TableView alone = shown();
    alone.players = {alone.players.at(seat)};
    alone.seats = {SeatView()};
    alone.lastBets = {alone.lastBets.at(seat)};
    bar().betPanel().open(alone);
    if (hasFlatBets()) {
        m_status->ask(tr("The bet is always %1. Deal when you are ready.").arg(chipsText(alone.lastBets.front())));
        return;
    }
    m_status->askForBet(shortNameOf(alone.players.front()));
}

void ContestScreen::showBetsSoFar() {
    const ContestView& now = m_contest.view();
    if (now.bettor && isCaughtUp()) {
        PendingBets bets{.amounts = now.bets, .selectedSeat = *now.bettor};
        if (waitsForPerson()) {
            bets.amounts.at(bets.selectedSeat) = bar().betPanel().betsAsTyped().amounts.at(0);
        }
        showBets(bets);
    }
}

void ContestScreen::showProgress() {
    const auto settled = static_cast<int>(m_seen.table.roundsSettled);
    const int round = m_seen.isOver() ? settled : settled + 1;
    m_round->setText(round == m_seen.rounds ? tr("Last round") : tr("Round %1 of %2").arg(round).arg(m_seen.rounds));
    std::vector marks(settled, Pips::Mark::Done);
    marks.push_back(Pips::Mark::Current);
    marks.resize(m_seen.rounds, Pips::Mark::Ahead);
    m_pips->setMarks(std::move(marks));
    if (m_standings != nullptr) {
        m_standings->present(m_seen);
        m_puck->moveTo(m_seen.bettor ? std::optional(m_seen.table.seats.at(m_seen.button).spot) : std::nullopt);
    }
}

bool ContestScreen::hasFlatBets() const {
    return m_seen.table.rules.minBet == m_seen.table.rules.maxBet;
}

bool ContestScreen::waitsForPerson() const {
    return isCaughtUp() && !m_contest.view().isOver() && !m_contest.habitToMove();
}

} // namespace holecard
