#include "desktop/table_screen.h"

#include "common/refusal_words.h"
#include "desktop/felt/felt_view.h"
#include "desktop/keys.h"
#include "desktop/look/theme.h"
#include "desktop/panels/action_bar.h"
#include "desktop/panels/bet_panel.h"
#include "desktop/panels/status_strip.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

/// A key that is meant for the table, and not for a menu or the system.
bool isTableKey(const QKeyEvent& event) {
    const bool isModifier = event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_ScrollLock;
    return !isModifier && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool isFreshInput(const QEvent& event) {
    if (const auto* key = dynamic_cast<const QKeyEvent*>(&event)) {
        return key->type() == QEvent::KeyPress && !key->isAutoRepeat() && isTableKey(*key);
    }
    return event.type() == QEvent::MouseButtonPress;
}

} // namespace

TableScreen::TableScreen(QWidget* parent)
    : QWidget(parent),
      m_felt(new FeltView(m_player, this)),
      m_status(new StatusStrip(this)),
      m_bar(new ActionBar(this)) {
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme::night);
    setPalette(colours);
    setAutoFillBackground(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_felt, 1);
    column->addWidget(m_status);
    column->addWidget(m_bar);
    setFocusProxy(m_felt);

    BetPanel* bets = &m_bar->betPanel();
    connect(&m_player, &EventPlayer::revealed, this, &TableScreen::reveal);
    connect(m_bar, &ActionBar::actionChosen, this, &TableScreen::request);
    connect(m_bar, &ActionBar::newGameChosen, this, &TableScreen::newGameRequested);
    connect(bets, &BetPanel::refused, m_status, &StatusStrip::showRefusal);
    connect(bets, &BetPanel::typingEnded, m_felt, qOverload<>(&QWidget::setFocus));
    connect(bets, &BetPanel::betsChanged, this, [this, bets] {
        if (isTakingBets()) {
            m_player.showBets(bets->bets());
            refresh();
        }
    });
    connect(m_felt, &FeltView::seatClicked, this, [this, bets](std::size_t seat) {
        if (isTakingBets()) {
            bets->selectSeat(seat);
        }
    });

    const QList<QWidget*> parts = findChildren<QWidget*>();
    for (QWidget* part : parts) {
        part->installEventFilter(this);
    }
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
    }
    m_player.play(event);
    refresh();
}

void TableScreen::hearRefusal(const Refusal& refusal) {
    m_status->showRefusal(refusalText(refusal, m_shown));
}

// Input during an animation finishes it. If that shows something new, the input is spent: it was not meant for that.
bool TableScreen::eventFilter(QObject* watched, QEvent* event) {
    if (m_player.isMoving() && isFreshInput(*event)) {
        const bool wasBehind = m_player.isBehind();
        m_player.finish();
        return wasBehind;
    }
    return QWidget::eventFilter(watched, event);
}

void TableScreen::keyPressEvent(QKeyEvent* event) {
    if (!isTableKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->isAutoRepeat() || m_player.isBehind() || (isTakingBets() && m_bar->betPanel().pressKey(event->key()))) {
        return;
    }
    if (const std::optional<Action> action = actionFor(event->key())) {
        request(*action);
    } else if (event->key() == keys::newGame && m_shown.phase == Phase::Over) {
        Q_EMIT newGameRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TableScreen::resizeEvent(QResizeEvent* /*event*/) {
    // The bar grows more slowly than the window, which leaves a large screen to the cards.
    const qreal room = std::min(width() / 800.0, height() / 575.0);
    const qreal scale = std::min(room, std::pow(room, 0.7));
    m_status->setScale(scale);
    m_bar->setScale(scale);
}

void TableScreen::reveal(const TableView& view) {
    m_shown = view;
    if (view.phase == Phase::Betting && view.rules.betting) {
        m_bar->betPanel().open(view);
    }
    refresh();
}

void TableScreen::refresh() {
    if (m_shown.seats.empty()) {
        return;
    }
    const bool ready = !m_player.isBehind();
    const QWidget* focused = focusWidget();
    m_bar->present(m_shown, ready);
    // Qt would hand the focus of a disabled button to the next one, where Space would press it unasked.
    if (focusWidget() != focused) {
        m_felt->setFocus();
    }
    const std::size_t seat = m_shown.turn ? m_shown.turn->seat : m_bar->betPanel().bets().selectedSeat;
    m_status->present(m_shown, seat, ready && (m_shown.phase == Phase::Over || !m_shown.legal.empty()));
}

void TableScreen::request(Action action) {
    BetPanel& bets = m_bar->betPanel();
    if (action != Action::Deal || !isTakingBets()) {
        Q_EMIT actionRequested(action);
    } else if (bets.commitTypedBet()) {
        m_player.finish();
        Q_EMIT dealRequested(bets.bets().amounts);
    }
}

bool TableScreen::isTakingBets() const {
    return m_shown.allows(Action::Deal) && m_shown.rules.betting && !m_player.isBehind();
}

} // namespace holecard
