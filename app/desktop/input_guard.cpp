#include "desktop/input_guard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLineF>
#include <QMouseEvent>

namespace holecard {
namespace {

/// A hand drifts further between two clicks than Qt allows for a double click.
constexpr qreal drift = 40;
/// Nobody reads a new card and decides again in fewer milliseconds than this.
constexpr quint64 quickestDecision = 250;

} // namespace

bool isTableKey(const QKeyEvent& event) {
    const bool isModifier = event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_ScrollLock;
    return !isModifier && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void InputGuard::watch(QWidget& screen) {
    m_screen = &screen;
    const QList<QWidget*> parts = screen.findChildren<QWidget*>();
    for (QWidget* part : parts) {
        part->installEventFilter(this);
    }
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* key = dynamic_cast<const QKeyEvent*>(event); key != nullptr && isTableKey(*key)) {
        if (key->type() == QEvent::KeyRelease) {
            m_releasedKey = key->key();
            m_releasedAt = key->timestamp();
        } else if (key->type() == QEvent::KeyPress) {
            // Text may be typed and rubbed out with a held key.
            return isHeld(*key) ? qobject_cast<QLineEdit*>(watched) == nullptr : finishesAnimation();
        }
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        if (isSecondClick(*static_cast<const QMouseEvent*>(event))) {
            // Qt has already given the focus to whatever was under it.
            m_screen->setFocus();
            return true;
        }
        return finishesAnimation();
    }
    return false;
}

InputGuard::Target InputGuard::target() const {
    std::size_t places = m_shown->seats.size();
    for (const SeatView& seat : m_shown->seats) {
        places += seat.hands.size();
    }
    return {m_shown->phase, m_shown->turn, m_shown->roundsSettled, places};
}

bool InputGuard::isHeld(const QKeyEvent& press) const {
    // X11 repeats a key as a release and a press at one instant, and Qt does not always mark them.
    return press.isAutoRepeat() || (press.key() == m_releasedKey && press.timestamp() - m_releasedAt <= 1);
}

bool InputGuard::isSecondClick(const QMouseEvent& press) {
    if (m_lastClick) {
        const quint64 since = press.timestamp() - m_lastClick->time;
        // The same press again, on its way up to a parent.
        if (since == 0) {
            return false;
        }
        const bool follows = since <= static_cast<quint64>(QApplication::doubleClickInterval()) &&
                             QLineF(m_lastClick->position, press.globalPosition()).length() <= drift;
        // Chips may be clicked as fast as one likes.
        if (follows && (target() != m_lastClick->target || (m_shown->isInRound() && since < quickestDecision))) {
            return true;
        }
    }
    m_lastClick = {.time = press.timestamp(), .position = press.globalPosition(), .target = target()};
    return false;
}

bool InputGuard::finishesAnimation() {
    const bool wasBehind = m_player->isBehind();
    m_player->finish();
    return wasBehind;
}

} // namespace holecard
