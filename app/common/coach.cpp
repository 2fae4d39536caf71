#include "common/coach.h"

#include "coach/chart_cache.h"
#include "common/coach_words.h"
#include "common/round_words.h"
#include "strategy/basic_player.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

/// Empty where only one person is seated.
QString whoseTurn(const TableView& view) {
    const bool several = std::ranges::count(view.players, false, &PlayerView::computer) > 1;
    return several && view.turn ? nameOf(view.playerAt(view.turn->seat)) : QString();
}

} // namespace

void Coach::setSettings(const CoachSettings& settings) {
    // Whoever opens the chart to check a hint still wants the hint.
    const bool keepsHint = m_hintWanted && settings.standard == m_settings.standard;
    m_settings = settings;
    rethink();
    if (keepsHint) {
        giveHint();
    }
}

void Coach::setTraining(const Training& training) {
    m_training = training;
    rethink();
}

void Coach::see(const TableView& view) {
    if (m_decision == view) {
        return;
    }
    // A verdict stays up through the rest of its round. Any other remark was about the decision that has gone.
    if (view.dealer.cards.empty() || view.phase == Phase::Over || m_hintWanted || m_warnedAgainst) {
        fallSilent();
    }
    m_thinking.drop();
    m_decision.reset();
    m_advice.reset();
    m_hintWanted = false;
    m_waiting.reset();
    m_warnedAgainst.reset();
    Q_EMIT adviceExpired();

    if (handToPlay(view) != nullptr && !isComputersTurn(view)) {
        m_decision = view;
        giveVerdict();
        // Index plays take a moment to derive, which a hint should not have to wait for.
        if (m_settings.showsOdds || m_settings.warns || m_settings.explains ||
            m_settings.standard == Standard::Indices) {
            think();
        }
    }
}

void Coach::giveHint() {
    m_hintWanted = m_decision.has_value();
    if (!m_advice) {
        think();
        return;
    }
    const Remark hint{.text = hintText(*m_advice, m_settings.standard),
                      .advised = m_advice->advised(m_settings.standard)};
    fallSilent();
    Q_EMIT remarked(hint);
}

void Coach::request(Action action) {
    if (!m_decision || !m_decision->allows(action)) {
        Q_EMIT passed(action);
        return;
    }
    const bool mayWarn = m_settings.warns && m_warnedAgainst != action;
    if (mayWarn && !m_advice) {
        m_waiting = m_waiting.value_or(action);
        think();
        return;
    }
    const Remark warning = mayWarn && m_advice ? Remark{.text = warningText(*m_advice, action, m_settings.standard),
                                                        .tone = Remark::Tone::Mistake,
                                                        .advised = m_advice->advised(m_settings.standard)}
                                               : Remark();
    if (warning.text.isEmpty()) {
        pass(action);
        return;
    }
    m_warnedAgainst = action;
    fallSilent();
    Q_EMIT remarked(warning);
}

void Coach::rethink() {
    m_warnedAgainst.reset();
    m_waiting.reset();
    m_hintWanted = false;
    m_thinking.drop();
    m_advice.reset();
    fallSilent();
    if (m_settings.showsOdds) {
        think();
    }
}

std::function<Advice()> Coach::advising(const TableView& view) const {
    if (m_settings.standard != Standard::Indices) {
        return [view] { return adviseOn(view, *chartFor(view.rules)); };
    }
    const int count = Counter(m_training.method, stockOf(view.rules)).read(view.shoe).forPlays;
    return [training = m_training, view, count] { return adviseOn(view, playbookFor(view.rules, training), count); };
}

void Coach::think() {
    if (m_decision && !m_advice && !m_thinking.isRunning()) {
        m_thinking.start(advising(*m_decision), [this](Advice advice) { take(std::move(advice)); });
    }
}

void Coach::take(Advice advice) {
    Q_EMIT advised(m_advice.emplace(std::move(advice)));
    if (m_hintWanted) {
        giveHint();
    }
    if (const std::optional<Action> action = std::exchange(m_waiting, std::nullopt)) {
        request(*action);
    }
}

void Coach::pass(Action action) {
    m_hintWanted = false;
    m_warnedAgainst.reset();
    m_thinking.drop();
    fallSilent();
    const std::optional<TableView> view = std::exchange(m_decision, std::nullopt);
    const std::optional<Advice> advice = std::exchange(m_advice, std::nullopt);
    const QString player = view ? whoseTurn(*view) : QString();
    if (m_settings.explains && advice) {
        judge(*advice, action, player);
    } else if (m_settings.explains && view) {
        m_judging.start(advising(*view), [this, action, player](const Advice& late) { judge(late, action, player); });
    }
    Q_EMIT passed(action);
}

void Coach::judge(const Advice& advice, Action action, const QString& player) {
    m_judged = {.advice = advice, .action = action, .player = player};
    giveVerdict();
}

// Over a hand that waits, a verdict on the last play must not read as advice for this one.
void Coach::giveVerdict() {
    if (!m_judged) {
        return;
    }
    const auto& [advice, action, player] = *m_judged;
    const Standard standard = m_settings.standard;
    const Occasion occasion{.hasPassed = m_decision.has_value(), .player = player};
    QString text = verdictText(advice, action, standard, occasion);
    if (text.isEmpty() && m_confirms) {
        text = praiseText(advice, standard, occasion);
    }
    Q_EMIT remarked(
        {.text = text, .tone = advice.isCostly(action, standard) ? Remark::Tone::Mistake : Remark::Tone::Advice});
}

void Coach::fallSilent() {
    m_judging.drop();
    m_judged.reset();
    Q_EMIT remarked({});
}

} // namespace holecard
