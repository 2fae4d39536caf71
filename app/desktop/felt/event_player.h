#pragma once

#include "desktop/felt/durations.h"
#include "desktop/felt/steps.h"

#include <QObject>
#include <QVariantAnimation>

#include <deque>

namespace holecard {

/// Queues the table's events and plays them in time. The core never waits for it.
class EventPlayer : public QObject {
    Q_OBJECT

public:
    explicit EventPlayer(QObject* parent = nullptr);

    void play(const Event& event);
    void showBets(const PendingBets& bets);
    /// Jumps to the end of all that is queued.
    void finish();
    void setSpeed(Speed speed);

    [[nodiscard]] bool isMoving() const { return !m_steps.empty(); }
    /// Something has happened that the player has not been shown yet.
    [[nodiscard]] bool isBehind() const;

    /// Where the last step ended.
    [[nodiscard]] const Moment& moment() const { return m_moment; }
    /// Null at rest.
    [[nodiscard]] const Step* step() const { return m_steps.empty() ? nullptr : &m_steps.front(); }
    /// The one after that, or null.
    [[nodiscard]] const Step* nextStep() const { return m_steps.size() > 1 ? &m_steps[1] : nullptr; }
    /// From 0 to 1.
    [[nodiscard]] qreal progress() const { return m_clock.currentValue().toReal(); }

Q_SIGNALS:
    /// The player has now seen the table in this state.
    void revealed(const holecard::TableView& view);
    /// The event that brought it to that state, just before `revealed`.
    void shown(const holecard::Event& event);
    /// Of steps that are skipped, only the one that matters most is heard.
    void sounded(holecard::Sound sound);
    void stepChanged();
    void progressed();

private:
    [[nodiscard]] const Moment& lastQueued() const { return m_steps.empty() ? m_moment : m_steps.back().target; }
    void resume();
    void advance(std::size_t stepsToSkip);
    void soundOnceFor(Sound skipped);

    Moment m_moment;
    std::deque<Step> m_steps;
    QVariantAnimation m_clock;
    Speed m_speed = Speed::Normal;
    std::optional<Sound> m_skippedSound;
    bool m_advancing = false;
    /// The cards of a new game are spread as its first bet is put down.
    bool m_isOpening = false;
};

} // namespace holecard
