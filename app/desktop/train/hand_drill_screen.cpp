#include "desktop/train/hand_drill_screen.h"

#include "coach/chart_cache.h"
#include "common/coach_words.h"
#include "common/counting_words.h"
#include "desktop/controls/action_bar.h"
#include "desktop/felt/felt_view.h"
#include "desktop/widgets/keys.h"

#include <QKeyEvent>

#include <utility>

namespace holecard {
namespace {

constexpr int handsInASet = 20;

} // namespace

HandDrillScreen::HandDrillScreen(const Setup& setup, QWidget* parent)
    : DrillScreen(setup, handsInASet, parent), m_bar(new ActionBar(this)) {
    body().addWidget(m_bar);
    whenScaled(*m_bar, [this] { m_bar->setScale(0.95 * uiScale()); });
    m_bar->offerNoHints();
    m_bar->hide();
    felt().setTotalsHidden(setup.training.hidesTotals);
    connect(m_bar, &ActionBar::actionChosen, this, &HandDrillScreen::answer);

    const auto prepare = [drill = setup.drill, rules = setup.rules, training = setup.training] {
        return std::make_shared<const HandDrill>(
            drill, drill == Drill::Indices ? playbookFor(rules, training) : Playbook(*chartFor(rules)),
            training.method);
    };
    m_dealing.start(prepare, [this](std::shared_ptr<const HandDrill> drill) {
        m_drill = std::move(drill);
        if (m_drill->isEmpty()) {
            say(this->setup().drill == Drill::Indices
                    ? tr("You have no index plays at this table. Choose them under Train.")
                    : tr("This table's rules have no such hands."));
        } else {
            dealNext();
        }
    });
}

void HandDrillScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<Action> action = actionFor(tableKeyOf(*event));
    if (action && action != Action::Deal && !event->isAutoRepeat()) {
        answer(*action);
    } else {
        DrillScreen::keyPressEvent(event);
    }
}

void HandDrillScreen::goOn() {
    say({});
    prompt({}, {});
    dealNext();
}

void HandDrillScreen::dealNext() {
    reviewAnySet();
    m_dealing.start([drill = m_drill, memory = repetition()] { return drill->ask(memory, systemDice()); },
                    [this](HandQuestion question) { present(std::move(question)); });
}

void HandDrillScreen::present(HandQuestion question) {
    question.table.players.front().name = setup().person.toStdString();
    lay(question.table);
    prompt(question.advice.indexPlay ? tr("%1 %2. What is your play?")
                                           .arg(nameOfCount(setup().training.method), countText(question.advice.count))
                                     : tr("What does basic strategy say?"),
           {});
    m_bar->seat(question.table);
    m_bar->present(question.table, true);
    m_bar->pointAt(std::nullopt);
    m_bar->show();
    m_question = std::move(question);
    startClock();
}

void HandDrillScreen::answer(Action action) {
    if (!m_question || !m_question->table.allows(action)) {
        return;
    }
    const HandQuestion question = std::exchange(m_question, std::nullopt).value_or(HandQuestion());
    const Advice& advice = question.advice;
    const bool right = !advice.isMiss(action, Standard::Indices);
    score(question.key, right, advice.costOf(action, Standard::Indices),
          Miss::of(advice, missText(advice, action, Standard::Indices)));
    if (right) {
        // Nothing that could be taken for advice on the next hand.
        say(tr("Your last answer was right."));
        dealNext();
    } else {
        say(verdictText(advice, action, Standard::Indices), false);
        m_bar->pointAt(advice.indexed);
        prompt(tr("This one will come back."), tr("Next"));
    }
}

} // namespace holecard
