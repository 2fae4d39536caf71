#pragma once

#include "coach/background_job.h"
#include "store/coach_settings.h"
#include "strategy/training.h"

#include <QObject>
#include <QString>

#include "coach/advice.h"
#include <cstdint>
#include <optional>

namespace holecard {

struct Remark {
    enum class Tone : std::uint8_t { Advice, Mistake };

    /// Empty when the coach is silent.
    QString text;
    Tone tone = Tone::Advice;
    /// The button to point at.
    std::optional<Action> advised;
};

/// Stands between the buttons and the table. It is told only what the player has been shown, works on another thread,
/// and drops an answer that is no longer for the hand in front of them.
class Coach : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setSettings(const CoachSettings& settings);
    void setTraining(const Training& training);
    /// Also a word after a right play, as in a lesson.
    void confirmRightPlays() { m_confirms = true; }

    void see(const TableView& view);
    void giveHint();
    /// Answered by `passed`, unless it draws a warning.
    void request(Action action);

Q_SIGNALS:
    void passed(holecard::Action action);
    void remarked(const holecard::Remark& remark);
    void advised(const holecard::Advice& advice);
    /// The last advice is no longer for the hand in play.
    void adviceExpired();

private:
    struct Play {
        Advice advice;
        Action action = Action::Stand;
        QString player;
    };

    void rethink();
    /// The work of advising on that table, for another thread.
    [[nodiscard]] std::function<Advice()> advising(const TableView& view) const;
    void think();
    void take(Advice advice);
    void pass(Action action);
    void judge(const Advice& advice, Action action, const QString& player);
    void giveVerdict();
    void fallSilent();

    CoachSettings m_settings;
    Training m_training;
    bool m_confirms = false;

    /// The table, while it waits for a person.
    std::optional<TableView> m_decision;
    std::optional<Advice> m_advice;
    bool m_hintWanted = false;
    /// Held until the advice is in.
    std::optional<Action> m_waiting;
    std::optional<Action> m_warnedAgainst;
    /// The play whose verdict is on show.
    std::optional<Play> m_judged;

    BackgroundJob m_thinking;
    BackgroundJob m_judging;
};

} // namespace holecard
