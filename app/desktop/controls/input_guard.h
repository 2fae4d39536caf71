#pragma once

#include "desktop/felt/event_player.h"

#include <QObject>
#include <QPointF>
#include <QPointer>
#include <QWidget>

#include <cstdint>
#include <optional>
#include <tuple>

class QKeyEvent;
class QMouseEvent;

namespace holecard {

/// A key that is meant for the table, and not for a menu or the system.
bool isTableKey(const QKeyEvent& event);

/// Stops the input that a player did not mean for what is on the table now: a key that is being held, the second click
/// of a double click, and anything that arrives before the felt has shown what happened, which finishes that instead.
/// It also stops a click for the last hand that would land on a bet, however late it comes.
class InputGuard : public QObject {
    Q_OBJECT

public:
    /// `shown` is kept up to date by its owner.
    InputGuard(EventPlayer& player, const TableView& shown) : m_player(&player), m_shown(&shown) {}

    /// Guards the screen, and also the menus and dialogs, whose second clicks and held Returns would fall through.
    /// The buttons of a heading, such as Pause, mean the same whatever is on the felt, and so act at once.
    void watch(QWidget& screen, const QWidget* heading = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    /// What a click would act on: the phase, the hand, the round, and how many seats and hands there are.
    using Target = std::tuple<Phase, std::optional<HandPosition>, std::int64_t, std::size_t>;

    struct Click {
        quint64 time = 0;
        QPointF position;
        QPointer<QWidget> widget;
        Target target;
    };

    [[nodiscard]] Target target() const;
    [[nodiscard]] bool isOnScreen(const QWidget& widget) const;
    bool stopsKey(const QWidget& widget, const QKeyEvent& key);
    bool stopsClick(QWidget& widget, const QMouseEvent& press);
    [[nodiscard]] bool isSecondClick(const QWidget& widget, const QMouseEvent& press, const Click& first) const;
    bool stopsLateClick(const QWidget& widget);
    bool finishesAnimation();

    EventPlayer* m_player;
    const TableView* m_shown;
    QWidget* m_screen = nullptr;
    const QWidget* m_heading = nullptr;
    std::optional<Click> m_lastClick;
    /// Where a button was clicked in the last round, on the desktop, for as long as the pointer stays there.
    QRectF m_restingOn;
    int m_releasedKey = 0;
    quint64 m_releasedAt = 0;
};

} // namespace holecard
