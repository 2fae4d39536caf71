#pragma once

#include "desktop/controls/input_guard.h"
#include "desktop/felt/event_player.h"
#include "desktop/widgets/screen.h"

#include <vector>

namespace holecard {

class ActionBar;
class FeltView;
class StatusStrip;
class Store;

/// A screen that plays a game of its own as the table plays the player's: at their speed, with its sounds, its keys and
/// its guard against stray input. It makes the felt and the buttons, and leaves their placing to the subclass.
class FeltScreen : public Screen {
    Q_OBJECT

public:
    ~FeltScreen() override;

    /// The table as the player last saw it.
    [[nodiscard]] const TableView& shown() const { return m_shown; }

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void sounded(holecard::Sound sound);
    /// By its button or its key, and only when the felt has caught up. Space and Return choose `Deal`.
    void actionChosen(holecard::Action action);
    void hintWanted();
    /// A click was taken for a late one.
    void refused(const QString& reason);
    /// The player has been shown more, or there is more to show.
    void progressed();

protected:
    /// The store must outlive it.
    FeltScreen(const QString& title, const Store& store, QWidget* opener);

    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

    /// Fills the body: the felt over its status line and controls, and any panel beside them all.
    void placeFelt(StatusStrip& status, QLayout& controls, QWidget* panel = nullptr);
    /// In place of the table's.
    void setSpeed(Speed speed) { m_speed = speed; }
    void playEvents(const std::vector<Event>& events);
    void showBets(const PendingBets& bets) { m_player.showBets(bets); }

    [[nodiscard]] bool isCaughtUp() const { return !m_queuing && !m_player.isBehind(); }
    [[nodiscard]] FeltView& felt() const { return *m_felt; }
    [[nodiscard]] ActionBar& bar() const { return *m_bar; }
    /// That of the bar, for buttons that take its place.
    [[nodiscard]] static qreal barScale();
    /// Enables the buttons for what is on show, or disables them all.
    void offerActions(bool ready);

private:
    void fitBar();
    void reveal(const TableView& view);

    const Store* m_store;
    std::optional<Speed> m_speed;
    EventPlayer m_player;
    TableView m_shown;
    InputGuard m_guard;
    FeltView* m_felt;
    ActionBar* m_bar;
    bool m_queuing = false;
};

} // namespace holecard
