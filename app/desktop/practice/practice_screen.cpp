#include "desktop/practice/practice_screen.h"

#include "common/counting_words.h"
#include "common/punctuation.h"
#include "common/refusal_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "desktop/coach/coach_note.h"
#include "desktop/coach/count_question.h"
#include "desktop/controls/action_bar.h"
#include "desktop/controls/bet_panel.h"
#include "desktop/controls/status_strip.h"
#include "desktop/felt/felt_view.h"
#include "desktop/felt/room.h"
#include "desktop/practice/practice_panel.h"
#include "desktop/widgets/empty_note.h"
#include "desktop/widgets/keys.h"
#include "game/betting.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedLayout>

namespace holecard {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds moreForABet{3};
constexpr std::chrono::seconds moreForASlip{1};

class PauseSheet : public Sheet {
public:
    explicit PauseSheet(QWidget* opener) : Sheet(PracticeScreen::tr("Paused"), opener) {
        auto* note = new EmptyNote("train", PracticeScreen::tr("The dealer and the clock wait for you."), this);
        body().addWidget(note);
        BarButton* resume = addButton("resume", PracticeScreen::tr("Go On"), [this] { accept(); }, true);
        note->offer(*resume);
        resume->setFocus();
        prefer({400, 0});
    }
};

std::size_t firstSeatOfThePerson(const TableView& table) {
    return std::ranges::find_if(table.seats,
                                [&](const SeatView& seat) { return !table.players.at(seat.player).computer; }) -
           table.seats.begin();
}

std::vector<int> betsOfThePerson(const TableView& table, const std::vector<Money>& bets) {
    std::vector<int> own;
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        if (!table.playerAt(seat).computer && bets[seat].isPositive()) {
            own.push_back(static_cast<int>(bets[seat].wholeChips()));
        }
    }
    return own;
}

/// As long as a dealer takes to pay.
std::chrono::milliseconds timeToLookAt(const TableView& settled, Speed speed) {
    return durations::at(std::min(speed, Speed::Fast), 1600ms + (400ms * std::ssize(settled.seats)));
}

Remark remarkOn(const std::optional<DealerSlip>& slip, bool disputed) {
    if (!slip) {
        return {.text = PracticeScreen::tr("The dealer was right."), .tone = Remark::Tone::Mistake};
    }
    const int total = slip->shown.dealer.total.value;
    return {.text = sentences(
                {disputed ? PracticeScreen::tr("Well caught.") : PracticeScreen::tr("You missed a dealer's error."),
                 slip->isOfTheTotal ? PracticeScreen::tr("The dealer called %1, and has %2.").arg(total).arg(total - 1)
                                    : QString(),
                 PracticeScreen::tr("You were underpaid by %1. That is now corrected.").arg(chipsText(slip->shortBy))}),
            .tone = disputed ? Remark::Tone::Advice : Remark::Tone::Mistake};
}

} // namespace

PracticeScreen::PracticeScreen(const PracticeSetup& setup, Game game, const Manner& manner, Store& store,
                               QWidget* opener)
    : FeltScreen(setup.again ? tr("Dealt Again") : tr("Casino Practice"), store, opener),
      m_manner(manner),
      m_round(addCaption()),
      m_panel(new PracticePanel(setup.rules.decks.value_or(1), roomOf(presetOf(setup.rules)).cloth, this)),
      m_note(new CoachNote(felt())),
      m_status(new StatusStrip(this)),
      m_controls(new QStackedLayout) {
    setSpeed(manner.speed);
    felt().spreadNoCards();
    felt().setTotalsHidden(manner.hidesTotals);
    felt().setTableName(tableName(setup.rules));
    if (const std::optional<PresetId> room = presetOf(setup.rules)) {
        felt().setRoom(*room);
    }
    m_status->setCaption({nameOf(setup.training.method.tags), limitsText(setup.rules)});
    m_coach.setSettings({.explains = manner.helps, .standard = manner.helps ? Standard::Indices : Standard::Basic});
    m_coach.setTraining(setup.training);
    arrange(setup.dealerSlips);
    connectControls();

    m_clock.setStartValue(1.0);
    m_clock.setEndValue(0.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, m_panel,
            [this](const QVariant& share) { m_panel->showTimeLeft(share.toReal()); });
    connect(&m_clock, &QVariantAnimation::finished, this, &PracticeScreen::runOutOfTime);
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &PracticeScreen::openSheet);

    playEvents(Game(game).takeEvents());
    offerActions(false);
    m_charting.start([rules = withPlainBetting(setup.rules)] { return chartFor(rules); },
                     [this, setup, game = std::move(game), &store](const SharedChart& chart) {
                         m_practice = std::make_unique<Practice>(setup, game, chart, setup.again ? nullptr : &store);
                         begin();
                     });
}

void PracticeScreen::keyPressEvent(QKeyEvent* event) {
    const int key = isTableKey(*event) ? tableKeyOf(*event) : 0;
    if (key == keys::dispute && m_dispute->isVisible()) {
        m_dispute->click();
    } else if (key == Qt::Key_Escape && !focusWidget()->inherits("QLineEdit")) {
        m_practice && m_practice->roundsSettled() > 0 && !m_practice->setup().again ? end()
                                                                                    : FeltScreen::keyPressEvent(event);
    } else if (!waitsAt(Stage::Betting) || !bar().betPanel().pressKey(key)) {
        FeltScreen::keyPressEvent(event);
    }
}

// Under another screen it is disabled, and the clock stands.
void PracticeScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::EnabledChange) {
        holdClockIfCovered();
        m_next.start();
    }
    FeltScreen::changeEvent(event);
}

void PracticeScreen::arrange(bool dealerSlips) {
    m_round->setObjectName("round");
    addTool("pause", tr("Pause"), [this] { (new PauseSheet(this))->open(); });
    addTool("finish", tr("Finish"), [this] { end(); });
    placeFelt(*m_status, *m_controls, m_panel);

    auto* settled = new QWidget(this);
    auto* buttons = new QHBoxLayout(settled);
    whenScaled(*settled, [buttons] { buttons->setContentsMargins(0, 0, 0, px(7)); });
    buttons->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, bool disputes) {
        auto* button = new BarButton(text, keyLabel(key), disputes ? BarButton::Look::Plain : BarButton::Look::Main,
                                     {190, barButtonHeight}, settled);
        button->setObjectName(name);
        whenScaled(*button, [button] { button->setScale(barScale()); });
        connect(button, &BarButton::clicked, this, [this, disputes] { review(disputes); });
        buttons->addWidget(button);
        return button;
    };
    m_dispute = add("dispute", tr("That Is Wrong"), keys::dispute, true);
    m_dispute->setHidden(!dealerSlips);
    add("go-on", tr("Go On"), keyFor(Action::Deal), false);
    m_controls->addWidget(&bar());
    m_controls->addWidget(settled);
}

void PracticeScreen::connectControls() {
    const BetPanel* bets = &bar().betPanel();
    connect(bets, &BetPanel::betsChanged, this, [this, bets] {
        if (waitsAt(Stage::Betting)) {
            showBets(bets->betsAsTyped());
        }
    });
    connect(&felt(), &FeltView::seatClicked, this, [this](std::size_t seat) {
        if (waitsAt(Stage::Betting)) {
            bar().betPanel().selectSeat(seat);
        }
    });
    connect(bets, &BetPanel::refused, m_status, &StatusStrip::showRefusal);
    connect(bets, &BetPanel::typingEnded, &felt(), qOverload<>(&QWidget::setFocus));
    connect(&bar(), &ActionBar::explained, m_status, &StatusStrip::showExplanation);
    connect(this, &FeltScreen::refused, m_status, &StatusStrip::showRefusal);
    connect(this, &FeltScreen::actionChosen, this, &PracticeScreen::take);
    connect(this, &FeltScreen::progressed, this, &PracticeScreen::follow);
    connect(&m_coach, &Coach::passed, this, &PracticeScreen::act);
    if (m_manner.helps) {
        connect(this, &FeltScreen::hintWanted, &m_coach, &Coach::giveHint);
        connect(&m_coach, &Coach::remarked, m_note, &CoachNote::present);
        connect(&m_coach, &Coach::remarked, &bar(), [this](const Remark& remark) { bar().pointAt(remark.advised); });
    } else {
        bar().offerNoHints();
    }
}

void PracticeScreen::begin() {
    proceed();
    const CountingMethod& method = m_practice->setup().training.method;
    m_note->present(
        {.text = sentences({tr("The running count is %1.").arg(runningCountText(reading().running)),
                            method.countsAcesAside ? tr("Aces seen: %1.").arg(reading().acesSeen) : QString(),
                            tr("Place your bet, and deal when you are ready.")})});
}

void PracticeScreen::follow() {
    if (!m_practice) {
        return;
    }
    const Stage stage = m_practice->stage();
    const TableView& table = shown();
    const bool isReady = isCaughtUp() && (stage == Stage::Betting || stage == Stage::Playing);
    const int round = m_practice->roundsSettled() + (stage == Stage::Betting || stage == Stage::Playing ? 1 : 0);
    m_round->setText(tr("Round %1 of %2").arg(round).arg(m_practice->rounds()));
    offerActions(isReady);
    const bool isLookedAt = stage == Stage::Settled && isCaughtUp();
    if (!isLookedAt && m_controls->currentIndex() == 1 && isEnabled()) {
        felt().setFocus();
    }
    m_controls->setCurrentIndex(isLookedAt ? 1 : 0);
    m_status->present(table, table.turn && isReady ? table.turn->seat : firstSeatOfThePerson(table), isReady);
    if (isLookedAt && !m_dispute->isHidden()) {
        m_status->ask(tr("Did the dealer pay you correctly?"));
    }
    m_panel->showDiscards(table.shoe.discards);
    if (m_manner.helps) {
        showCount();
    }
    if (isCaughtUp() && !std::exchange(m_isWaiting, true)) {
        beginWait();
    }
}

void PracticeScreen::showCount() {
    const Training& training = m_practice->setup().training;
    QStringList lines = linesOf(reading(), training.method);
    if (m_practice->stage() == Stage::Betting) {
        lines << rampsBetText(rampsBet());
    }
    m_panel->showCount(m_practice->stage() == Stage::Asking ? QStringList() : lines);
}

CountReading PracticeScreen::reading() const {
    return Counter(m_practice->setup().training.method, stockOf(shown().rules)).read(shown().shoe);
}

RampStep PracticeScreen::rampsBet() const {
    return m_practice->setup().training.betsAt(shown().rules).stepAt(reading().forBets);
}

void PracticeScreen::beginWait() {
    const std::chrono::seconds toDecide(m_manner.seconds);
    switch (m_practice->stage()) {
    case Stage::Betting:
        bar().betPanel().open(shown());
        if (m_practice->roundsSettled() > 0) {
            startClock(toDecide + moreForABet);
        }
        break;
    case Stage::Playing:
        m_coach.see(shown());
        startClock(toDecide);
        break;
    case Stage::Settled:
        m_dispute->setEnabled(!m_isReviewed);
        startClock(timeToLookAt(shown(), m_manner.speed) + (m_practice->setup().dealerSlips ? moreForASlip : 0s));
        break;
    case Stage::Asking:
    case Stage::Over: m_next.start(); break;
    }
}

void PracticeScreen::openSheet() {
    if (!isEnabled() || m_hasEnded) {
        return;
    }
    if (waitsAt(Stage::Over)) {
        end();
    } else if (waitsAt(Stage::Asking)) {
        m_note->present({});
        auto* question = new CountQuestion(m_practice->setup().training.method, shown(), felt());
        connect(question, &CountQuestion::answered, this, [this](const CountAnswer& answer, const Remark& remark) {
            m_practice->answer(answer);
            m_note->present(remark);
        });
        connect(question, &Screen::rejected, this, [this] { m_practice->answer(std::nullopt); });
        connect(question, &Screen::finished, this, &PracticeScreen::proceed, Qt::QueuedConnection);
        question->open();
    }
}

void PracticeScreen::end() {
    if (m_practice && !std::exchange(m_hasEnded, true)) {
        Q_EMIT ended(m_practice->report());
    }
}

void PracticeScreen::startClock(std::chrono::milliseconds time) {
    if (m_manner.seconds > 0) {
        m_clock.setDuration(static_cast<int>(time.count()));
        m_clock.start();
        holdClockIfCovered();
    }
}

void PracticeScreen::holdClockIfCovered() {
    if (m_clock.state() == (isEnabled() ? QAbstractAnimation::Paused : QAbstractAnimation::Running)) {
        m_clock.setPaused(!isEnabled());
    }
}

void PracticeScreen::take(Action action) {
    if (waitsAt(Stage::Playing) && action != Action::Deal) {
        m_coach.request(action);
    } else if (waitsAt(Stage::Settled) && action == Action::Deal) {
        review(false);
    } else if (waitsAt(Stage::Betting) && action == Action::Deal && bar().betPanel().confirmBet()) {
        deal(bar().betPanel().bets().amounts);
    }
}

void PracticeScreen::deal(const std::vector<Money>& bets) {
    if (const std::optional<Refusal> refusal = m_practice->deal(bets)) {
        m_status->showRefusal(refusalText(*refusal, shown()));
        return;
    }
    m_coach.see({});
    const std::vector<int> placed = betsOfThePerson(shown(), bets);
    const bool isWrong = m_manner.helps && placed != rampsBet().bets();
    m_note->present({.text = isWrong ? wrongBetText(rampsBet(), placed) : QString(), .tone = Remark::Tone::Mistake});
    m_isReviewed = false;
    proceed();
}

void PracticeScreen::act(Action action) {
    if (const std::optional<Refusal> refusal = m_practice->act(action)) {
        m_status->showRefusal(refusalText(*refusal, shown()));
    } else {
        proceed();
    }
}

void PracticeScreen::review(bool disputed) {
    if (!waitsAt(Stage::Settled)) {
        return;
    }
    const std::optional<DealerSlip> slip = m_practice->review(disputed);
    m_isReviewed = true;
    if (slip || disputed) {
        m_note->present(remarkOn(slip, disputed));
    } else {
        m_practice->sweep();
    }
    proceed();
}

void PracticeScreen::runOutOfTime() {
    if (waitsAt(Stage::Playing)) {
        m_practice->passOver();
        m_coach.see({});
        m_note->present({.text = tr("Time is up, and the dealer moves on."), .tone = Remark::Tone::Mistake});
        proceed();
    } else if (waitsAt(Stage::Betting)) {
        bar().betPanel().commitTypedBet();
        const std::vector<Money> placed = bar().betPanel().bets().amounts;
        // A bet that is unfinished gives way to the last one.
        deal(checkBets(shown(), placed) ? affordableBets(shown(), shown().lastBets) : placed);
    } else {
        review(false);
    }
}

void PracticeScreen::proceed() {
    m_isWaiting = false;
    m_clock.stop();
    m_panel->showTimeLeft(std::nullopt);
    playEvents(m_practice->takeEvents());
}

} // namespace holecard
