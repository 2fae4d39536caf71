#include "desktop/felt/event_player.h"

#include <QScopedValueRollback>
#include <QTimer>

#include <algorithm>
#include <limits>
#include <utility>

namespace holecard {

EventPlayer::EventPlayer(QObject* parent) : QObject(parent) {
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this] {
        // Starting the clock is no progress: listeners have yet to hear of the new step.
        if (!m_advancing) {
            Q_EMIT progressed();
        }
    });
    connect(&m_clock, &QVariantAnimation::finished, this, [this] { advance(1); });
}

void EventPlayer::play(const Event& event) {
    if (event.kind == EventKind::GameStarted) {
        m_clock.stop();
        m_steps.clear();
        m_isOpening = event.view.roundsSettled == 0 && !event.view.isInRound();
    }
    for (Step& step : stepsFor(event, lastQueued())) {
        m_steps.push_back(std::move(step));
    }
    resume();
}

void EventPlayer::showBets(const PendingBets& bets) {
    Moment target{.view = lastQueued().view, .chips = ChipStage::NextBets, .bets = bets};
    if (target != lastQueued()) {
        const bool opens = std::exchange(m_isOpening, false);
        m_steps.push_back({.target = std::move(target),
                           .duration = opens ? durations::cardsSpread : durations::betChanged,
                           .flourish = opens ? Flourish::Spread : Flourish::None,
                           .mustBeSeen = false});
        resume();
    }
}

void EventPlayer::finish() {
    if (isMoving() && !m_advancing) {
        m_clock.stop();
        advance(std::numeric_limits<std::size_t>::max());
    }
}

void EventPlayer::setSpeed(Speed speed) {
    m_speed = speed;
    if (speed == Speed::Instant) {
        finish();
    }
}

bool EventPlayer::isBehind() const {
    return std::ranges::any_of(m_steps, &Step::mustBeSeen);
}

void EventPlayer::resume() {
    if (!m_advancing && m_clock.state() != QAbstractAnimation::Running) {
        advance(0);
    }
}

void EventPlayer::advance(std::size_t stepsToSkip) {
    // A listener may queue more steps, which this same loop then takes.
    const QScopedValueRollback advancing(m_advancing, true);
    for (std::size_t done = 0; !m_steps.empty(); ++done) {
        const auto duration = durations::at(m_speed, m_steps.front().duration);
        const std::optional<Sound> sound = std::exchange(m_steps.front().sound, std::nullopt);
        if (done >= stepsToSkip && duration.count() > 0) {
            if (sound) {
                Q_EMIT sounded(*sound);
            }
            m_clock.setDuration(static_cast<int>(duration.count()));
            m_clock.start();
            break;
        }
        if (sound) {
            soundOnceFor(*sound);
        }
        Step step = std::move(m_steps.front());
        m_steps.pop_front();
        m_moment = std::move(step.target);
        if (step.reveals) {
            Q_EMIT shown(*step.reveals);
            Q_EMIT revealed(step.reveals->view);
        }
    }
    Q_EMIT stepChanged();
}

// At instant speed a whole round comes before the event loop runs again.
void EventPlayer::soundOnceFor(Sound skipped) {
    if (!m_skippedSound) {
        QTimer::singleShot(0, this,
                           [this] { Q_EMIT sounded(std::exchange(m_skippedSound, std::nullopt).value_or(Sound())); });
    }
    m_skippedSound = std::max(skipped, m_skippedSound.value_or(skipped));
}

} // namespace holecard
