#include "desktop/controls/input_guard.h"

#include "desktop/controls/action_bar.h"
#include "desktop/controls/bet_panel.h"
#include "formats/table_json.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLineF>
#include <QMouseEvent>

#include <utility>

namespace holecard {
namespace {

/// A hand drifts further between two clicks than Qt allows for a double click.
constexpr qreal drift = 40;
/// Nobody reads a new card and decides again in fewer milliseconds than this.
constexpr quint64 quickestDecision = 250;

template <typename Container>
bool isInside(const QWidget& widget) {
    const QWidget* outer = &widget;
    while (outer != nullptr && qobject_cast<const Container*>(outer) == nullptr) {
        outer = outer->parentWidget();
    }
    return outer != nullptr;
}

} // namespace

bool isTableKey(const QKeyEvent& event) {
    const bool isModifier = event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_ScrollLock;
    return !isModifier && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void InputGuard::watch(QWidget& screen, const QWidget* heading) {
    m_screen = &screen;
    m_heading = heading;
    QApplication::instance()->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease;
    const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if ((isPress || type == QEvent::MouseMove) &&
        !m_restingOn.contains(dynamic_cast<QMouseEvent&>(*event).globalPosition())) {
        m_restingOn = {};
    }
    auto* widget = isKey || isPress ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr) {
        return false;
    }
    return isKey ? stopsKey(*widget, dynamic_cast<QKeyEvent&>(*event))
                 : stopsClick(*widget, dynamic_cast<QMouseEvent&>(*event));
}

InputGuard::Target InputGuard::target() const {
    std::size_t places = m_shown->seats.size();
    for (const SeatView& seat : m_shown->seats) {
        places += seat.hands.size();
    }
    return {m_shown->phase, m_shown->turn, m_shown->roundsSettled, places};
}

bool InputGuard::isOnScreen(const QWidget& widget) const {
    return m_screen->isAncestorOf(&widget);
}

bool InputGuard::stopsKey(const QWidget& widget, const QKeyEvent& key) {
    if (key.type() == QEvent::KeyRelease) {
        m_releasedKey = key.key();
        m_releasedAt = key.timestamp();
        return false;
    }
    // X11 repeats a key as a release and a press at one instant, and Qt does not always mark them. A key that
    // has been through a screen reader has lost its time.
    const bool atOneInstant = key.timestamp() != 0 && key.timestamp() - m_releasedAt <= 1;
    const bool held = key.isAutoRepeat() || (key.key() == m_releasedKey && atOneInstant);
    if (held && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        return true;
    }
    if (!isOnScreen(widget) || !isTableKey(key)) {
        return false;
    }
    if (!held && !m_shown->isInRound() && !m_player->isBehind()) {
        // Whoever bets by key has seen that the round is over.
        m_restingOn = {};
    }
    // Text may be typed and rubbed out with a held key.
    return held ? qobject_cast<const QLineEdit*>(&widget) == nullptr : finishesAnimation();
}

bool InputGuard::stopsClick(QWidget& widget, const QMouseEvent& press) {
    // At the same instant it is the same press, on its way up to a parent.
    if (!m_lastClick || press.timestamp() != m_lastClick->time) {
        if (m_lastClick && isSecondClick(widget, press, *m_lastClick)) {
            // Qt has already given the focus to whatever was under it.
            if (isOnScreen(widget)) {
                m_screen->setFocus();
            }
            return true;
        }
        m_lastClick = {
            .time = press.timestamp(), .position = press.globalPosition(), .widget = &widget, .target = target()};
    }
    const bool isInHeading = m_heading != nullptr && m_heading->isAncestorOf(&widget);
    return isOnScreen(widget) && (stopsLateClick(widget) || (finishesAnimation() && !isInHeading));
}

// The chips take the place of Hit and Stand. No time limit tells a slow second click from a bet, but the pointer does.
bool InputGuard::stopsLateClick(const QWidget& widget) {
    if (!isInside<ActionBar>(widget)) {
        return false;
    }
    if (m_shown->isInRound() && qobject_cast<const QAbstractButton*>(&widget) != nullptr) {
        m_restingOn = QRectF(widget.mapToGlobal(QPointF()), widget.size());
    }
    const bool over = m_shown->phase == Phase::Over;
    if (m_restingOn.isNull() || m_player->isBehind() || !(over || isInside<BetPanel>(widget))) {
        return false;
    }
    m_screen->setFocus();
    Q_EMIT refused(over ? tr("The game is over. Move the pointer away and back to play again.")
                        : tr("That hand is over. Move the pointer away and back to change the bet."));
    return true;
}

bool InputGuard::isSecondClick(const QWidget& widget, const QMouseEvent& press, const Click& first) const {
    const quint64 since = press.timestamp() - first.time;
    if (std::cmp_greater(since, QApplication::doubleClickInterval()) ||
        QLineF(first.position, press.globalPosition()).length() > drift) {
        return false;
    }
    if (&widget != first.widget && widget.rect().contains(widget.mapFromGlobal(first.position).toPoint())) {
        // Something has taken the place of what was clicked.
        return true;
    }
    // With several people, the same button then stands for the next one's bet.
    if (widget.objectName() == codeOf(Action::Deal) && &widget == first.widget) {
        return true;
    }
    // Chips may be clicked as fast as one likes.
    return isOnScreen(widget) && (target() != first.target || (m_shown->isInRound() && since < quickestDecision));
}

bool InputGuard::finishesAnimation() {
    const bool wasBehind = m_player->isBehind();
    m_player->finish();
    return wasBehind;
}

} // namespace holecard
