#pragma once

#include "common/game_context.h"
#include "common/simulation_runner.h"
#include "desktop/widgets/screen.h"

class QProgressBar;

namespace holecard {

class SimulatorForm;
class SimulatorResults;

/// Shows a simulation's result as it grows. Other bets need no new run, and another game starts one by itself once Run
/// has been pressed. It goes on while it is closed.
class SimulatorScreen : public Screen {
    Q_OBJECT

public:
    SimulatorScreen(GameContext& game, QWidget* opener);
    ~SimulatorScreen() override;

    [[nodiscard]] bool isRunning() const { return m_runner.isRunning(); }

private:
    void runOrCancel();
    void followGame();
    void followMoney();
    void followView();
    void present();
    void presentDepths();
    [[nodiscard]] BetRamp chipsFor(const Takings& takings) const;
    void keepRamp();

    GameContext* m_game;
    SimulatorForm* m_form;
    SimulatorResults* m_results;
    QProgressBar* m_progress;
    BarButton* m_keep;
    BarButton* m_start = nullptr;
    SimulationRunner m_runner;
    bool m_followsTheFields = false;
};

} // namespace holecard
