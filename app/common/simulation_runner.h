#pragma once

#include "coach/background_job.h"
#include "sim/simulation.h"
#include "strategy/training.h"
#include <QObject>
#include <QTimer>
#include <memory>

namespace holecard {

struct SimulationRequest {
    Rules rules;
    Training training;
    bool usesIndexPlays = false;
    Simulation simulation;
};

/// Runs a simulation off the window's thread, and has its result as it grows.
class SimulationRunner : public QObject {
    Q_OBJECT

public:
    SimulationRunner();
    ~SimulationRunner() override;

    void start(const SimulationRequest& request);
    /// The same game at each depth, unless that is known. It waits for the run itself to end.
    void studyDepths();
    /// The rounds so far stay.
    void stop();
    void clear();

    [[nodiscard]] bool isRunning() const { return m_running.isRunning(); }
    [[nodiscard]] int percentDone() const;
    [[nodiscard]] const SimulationRequest& request() const { return m_request; }
    [[nodiscard]] const Takings& takings() const { return m_takings; }
    [[nodiscard]] const TakingsByDepth& depths() const { return m_depths; }

Q_SIGNALS:
    void progressed();
    /// The run itself is over.
    void finished();

private:
    struct Run;

    SimulationRequest m_request;
    /// Shared with the work, which may outlive this.
    std::shared_ptr<Run> m_run;
    Takings m_takings;
    TakingsByDepth m_depths;
    QTimer m_watching;
    BackgroundJob m_running;
};

} // namespace holecard
