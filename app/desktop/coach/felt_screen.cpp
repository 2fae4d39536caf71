#include "desktop/coach/felt_screen.h"

#include "desktop/controls/action_bar.h"
#include "desktop/controls/bet_panel.h"
#include "desktop/controls/status_strip.h"
#include "desktop/felt/felt_view.h"
#include "desktop/felt/speed_setting.h"
#include "desktop/widgets/keys.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace holecard {

FeltScreen::FeltScreen(const QString& title, const Store& store, QWidget* opener)
    : Screen(title, opener),
      m_store(&store),
      m_guard(m_player, m_shown),
      m_felt(new FeltView(m_player, this)),
      m_bar(new ActionBar(this)) {
    removeMargins();
    m_felt->offerNoSeats();
    m_felt->setFocus();

    whenScaled(*m_bar, [this] { fitBar(); });
    connect(&m_player, &EventPlayer::revealed, this, &FeltScreen::reveal);
    connect(&m_player, &EventPlayer::sounded, this, &FeltScreen::sounded);
    connect(&m_bar->betPanel(), &BetPanel::chipsMoved, this, [this] { Q_EMIT sounded(Sound::Chip); });
    connect(m_bar, &ActionBar::actionChosen, this, &FeltScreen::actionChosen);
    connect(m_bar, &ActionBar::hintWanted, this, &FeltScreen::hintWanted);
    connect(&m_guard, &InputGuard::refused, this, &FeltScreen::refused);
    m_guard.watch(*this, headingRow().parentWidget());
    m_felt->installEventFilter(this);
}

FeltScreen::~FeltScreen() {
    // Before the player goes: the felt points to it, and a field that loses the focus as it goes would call on it.
    m_bar->betPanel().disconnect(this);
    delete m_felt;
}

// On their way up from the felt, the arrow keys would be taken for scrolling.
bool FeltScreen::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitBar();
    }
    auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Left && key->key() != Qt::Key_Right)) {
        return Screen::eventFilter(watched, event);
    }
    keyPressEvent(key);
    return true;
}

void FeltScreen::keyPressEvent(QKeyEvent* event) {
    const int key = isTableKey(*event) && isCaughtUp() ? tableKeyOf(*event) : 0;
    if (const std::optional<Action> action = actionFor(key)) {
        Q_EMIT actionChosen(*action);
    } else if (isHintKey(key)) {
        Q_EMIT hintWanted();
    } else {
        Screen::keyPressEvent(event);
    }
}

// With the felt as its focus proxy, Tab would pass over the heading.
void FeltScreen::focusInEvent(QFocusEvent* /*event*/) {
    m_felt->setFocus();
}

void FeltScreen::placeFelt(StatusStrip& status, QLayout& controls, QWidget* panel) {
    whenScaled(status, [&status] { status.setScale(uiScale()); });
    auto* column = new QVBoxLayout;
    column->addWidget(m_felt, 1);
    column->addWidget(&status);
    column->addLayout(&controls);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addLayout(column, 1);
    if (panel != nullptr) {
        row->addWidget(panel);
    }
    body().addLayout(row, 1);
}

// Beside a panel there is less room for it.
void FeltScreen::fitBar() {
    constexpr qreal widthOfTheBar = 800;
    m_bar->setScale(std::min(barScale(), m_felt->width() / widthOfTheBar));
}

void FeltScreen::playEvents(const std::vector<Event>& events) {
    m_queuing = true;
    m_player.setSpeed(m_speed.value_or(savedSpeed(*m_store)));
    for (const Event& event : events) {
        if (event.kind == EventKind::GameStarted) {
            m_bar->seat(event.view);
        }
        m_player.play(event);
    }
    m_queuing = false;
    Q_EMIT progressed();
}

qreal FeltScreen::barScale() {
    return std::min(0.95 * uiScale(), 0.35 + (0.65 * uiScale()));
}

void FeltScreen::offerActions(bool ready) {
    const QWidget* focused = focusWidget();
    m_bar->present(m_shown, ready);
    // Qt would hand the focus of a disabled button to the next one, where Space would press it unasked.
    if (focusWidget() != focused) {
        m_felt->setFocus();
    }
}

void FeltScreen::reveal(const TableView& view) {
    m_shown = view;
    if (!m_queuing) {
        Q_EMIT progressed();
    }
}

} // namespace holecard
