#include "desktop/lab/simulator_screen.h"

#include "common/counting_words.h"
#include "desktop/lab/simulator_form.h"
#include "desktop/lab/simulator_results.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/panel.h"

#include <QProgressBar>

#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/table_words.h"
#include <utility>

namespace holecard {
namespace {

/// A ramp has no other way to tell of back-counting.
BetRamp sittingOutBelow(int count, const BetRamp& ramp) {
    if (count <= -largestCount) {
        return ramp;
    }
    std::vector<RampStep> steps{{}, ramp.stepAt(count)};
    std::ranges::copy_if(ramp.allSteps(), std::back_inserter(steps),
                         [count](const RampStep& step) { return step.from > count; });
    return BetRamp::of(steps);
}

} // namespace

SimulatorScreen::SimulatorScreen(GameContext& game, QWidget* opener)
    : Screen(tr("Simulator"), opener),
      m_game(&game),
      m_form(new SimulatorForm(game.training(), game.shown().rules, game.store(), this)),
      m_results(new SimulatorResults(game.store(), this)),
      m_progress(makeProgressBar(tr("Rounds played"), this)),
      m_keep(addSideButton("keep-ramp", tr("Make This My Ramp"), [this] { keepRamp(); })) {
    keepWhenClosed();
    setWidth(*m_progress, 240);
    headingRow().addWidget(m_progress);
    auto* fields = new Panel({}, this);
    fields->content().addWidget(m_form);
    setWidth(*fields, 310);
    auto* row = new QHBoxLayout;
    row->addWidget(fields);
    row->addWidget(m_results, 1);
    body().addLayout(row);
    addTextButton();
    connect(&game, &GameContext::trainingChanged, m_form, &SimulatorForm::setTraining);
    m_start = addButton("run", {}, [this] { runOrCancel(); }, true);
    connect(m_form, &SimulatorForm::gameChanged, this, &SimulatorScreen::followGame);
    connect(m_form, &SimulatorForm::moneyChanged, this, &SimulatorScreen::followMoney);
    connect(m_results, &SimulatorResults::viewChanged, this, &SimulatorScreen::followView);
    connect(&m_runner, &SimulationRunner::progressed, this, [this] {
        if (isVisible() || !m_runner.isRunning()) {
            present();
        }
    });
    connect(&m_runner, &SimulationRunner::finished, this, [this] {
        followView();
        announce(isVisible() ? *this : *window(), m_results->answer());
    });
    present();
    m_start->setFocus();
}

SimulatorScreen::~SimulatorScreen() {
    // A field that loses the focus as it goes would call on what has gone.
    m_form->disconnect(this);
}

void SimulatorScreen::runOrCancel() {
    m_start->setFocus();
    m_followsTheFields = !m_runner.isRunning();
    m_followsTheFields ? m_runner.start(m_form->request()) : m_runner.stop();
    present();
}

void SimulatorScreen::followGame() {
    if (m_followsTheFields && isVisible()) {
        m_runner.start(m_form->request());
    } else {
        m_runner.clear();
    }
    present();
}

void SimulatorScreen::followMoney() {
    m_form->request().simulation.hands == m_runner.request().simulation.hands ? present() : followGame();
}

void SimulatorScreen::followView() {
    if (m_results->showsDepths()) {
        m_runner.studyDepths();
    }
    present();
}

void SimulatorScreen::present() {
    const Takings& takings = m_runner.takings();
    const bool isRunning = m_runner.isRunning();
    const BetRamp ramp = chipsFor(takings);
    showNews({});
    m_start->setText(isRunning ? tr("Cancel") : tr("Run"));
    m_keep->setEnabled(takings.rounds() > 0 && !isRunning && m_form->sizing() && ramp.allSteps().size() > 1);
    m_progress->setVisible(isRunning);
    m_progress->setValue(m_runner.percentDone());
    if (takings.rounds() == 0) {
        m_results->clear(
            isRunning
                ? tr("Shuffling…")
                : tr("What does this way of playing earn, and what bankroll does it need?\nPress Run to find out."));
        return;
    }
    const SimulationRequest& request = m_runner.request();
    m_results->present(takings, {.game = m_form->tableName() + captionSeparator.toString() +
                                         percentText(request.rules.penetration / 100.0),
                                 .method = request.training.method,
                                 .ramp = ramp,
                                 .sizing = m_form->sizing(),
                                 .backCounting = request.simulation.backCounting,
                                 .caveat = caveatOn(request.simulation, request.rules),
                                 .means = m_form->means()});
    presentDepths();
}

void SimulatorScreen::presentDepths() {
    QPolygonF scores;
    if (m_results->showsDepths()) {
        for (const auto& [depth, takings] : m_runner.depths()) {
            scores << QPointF(depth, Outlook(takings, chipsFor(takings)).score().value_or(0));
        }
    }
    const QString unlessRunning = m_form->rules().decks ? tr("Press Run to play this game at each penetration.")
                                                        : tr("Infinite decks have no penetration.");
    m_results->presentDepths(scores, m_runner.isRunning() ? tr("Shuffling…") : unlessRunning);
}

BetRamp SimulatorScreen::chipsFor(const Takings& takings) const {
    return m_form->training().inChips(m_form->rampFor(takings), m_form->rules());
}

void SimulatorScreen::keepRamp() {
    Training training = m_form->training();
    training.planToChange(m_form->rules()).ramp =
        sittingOutBelow(m_runner.request().simulation.backCounting.enter, m_form->rampFor(m_runner.takings()));
    if (training.unit == m_form->rules().minBet) {
        training.unit.reset();
    }
    m_game->setTraining(training);
    const BackCounting& habit = m_runner.request().simulation.backCounting;
    showNews(sentences({tr("You now count by %1, with this ramp.").arg(nameOf(training.method.tags)),
                        habit.leave < habit.enter
                            ? tr("A ramp uses one count for both sitting down and getting up, so it sits out below %1.")
                                  .arg(countText(habit.enter))
                            : QString()}));
}

} // namespace holecard
