#include "desktop/lab/lab_feature.h"

#include "desktop/lab/counter_card_screen.h"
#include "desktop/lab/counting_sheet.h"
#include "desktop/lab/index_sheet.h"
#include "desktop/lab/ramp_sheet.h"
#include "desktop/lab/simulator_screen.h"

namespace holecard {

LabFeature::LabFeature(GameContext& game, QWidget& window)
    : Feature(game, window),
      m_simulator(makeCommand("train-simulator", tr("&Simulator…"), [this] { openSimulator(); })),
      m_heading(makeSection(tr("How I count"), this)),
      m_system(makeCommand("train-counting", tr("Counting S&ystem…"), [this] { edit<CountingSheet>(); })),
      m_indices(makeCommand("train-indices", tr("My &Index Plays…"), [this] { edit<IndexSheet>(); })),
      m_ramp(makeCommand("train-ramp", tr("My Bet &Ramp…"), [this] { edit<RampSheet>(); })),
      m_card(makeCommand("train-card", tr("My Poc&ket Card…"),
                         [this] { bringUp<CounterCardScreen>(this->game().training(), this->game().shown().rules); })) {
}

void LabFeature::openSimulator() {
    // It starts again from another table, unless that would stop a run.
    const Rules& startsFrom = game().shown().rules;
    if (m_screen == nullptr ||
        (startsFrom != m_startedFrom && !m_screen->isRunning() && stage().find<SimulatorScreen>() == nullptr)) {
        delete m_screen;
        m_screen = new SimulatorScreen(game(), window());
        m_startedFrom = startsFrom;
    }
    m_screen->open();
}

template <typename Editor>
void LabFeature::edit() {
    connect(&bringUp<Editor>(game().training(), game().shown().rules), &Editor::trainingChosen, &game(),
            &GameContext::setTraining);
}

} // namespace holecard
