#include "common/simulation_runner.h"

#include "coach/chart_cache.h"
#include <atomic>
#include <mutex>

namespace holecard {
namespace {

Playbook playbookOf(const SimulationRequest& request) {
    return request.usesIndexPlays ? playbookFor(request.rules, request.training) : Playbook(*chartFor(request.rules));
}

} // namespace

struct SimulationRunner::Run {
    std::atomic<bool> wanted = true;
    std::mutex mutex;
    Takings soFar;
};

SimulationRunner::SimulationRunner() : m_run(std::make_shared<Run>()) {
    m_watching.setInterval(250);
    m_watching.callOnTimeout(this, [this] {
        {
            const std::scoped_lock lock(m_run->mutex);
            m_takings = m_run->soFar;
        }
        Q_EMIT progressed();
    });
}

SimulationRunner::~SimulationRunner() {
    stop();
}

void SimulationRunner::start(const SimulationRequest& request) {
    clear();
    m_request = request;
    const auto work = [run = m_run, request] {
        return simulate(playbookOf(request), request.simulation, [&run](const Takings& soFar) {
            const std::scoped_lock lock(run->mutex);
            run->soFar = soFar;
            return run->wanted.load();
        });
    };
    m_running.start(work, [this](const Takings& takings) {
        m_watching.stop();
        m_takings = takings;
        Q_EMIT finished();
    });
    m_watching.start();
}

void SimulationRunner::studyDepths() {
    if (isRunning() || !m_depths.empty() || m_takings.rounds() == 0 || !m_request.rules.decks) {
        return;
    }
    Simulation shorter = m_request.simulation;
    shorter.rounds /= 3;
    const auto work = [run = m_run, request = m_request, shorter] {
        return simulateEachDepth(playbookOf(request), shorter, [&run](const Takings&) { return run->wanted.load(); });
    };
    m_running.start(work, [this](TakingsByDepth depths) {
        m_depths = std::move(depths);
        Q_EMIT progressed();
    });
}

void SimulationRunner::stop() {
    std::exchange(m_run, std::make_shared<Run>())->wanted = false;
    m_running.drop();
    m_watching.stop();
}

void SimulationRunner::clear() {
    stop();
    m_takings = {};
    m_depths.clear();
}

int SimulationRunner::percentDone() const {
    return static_cast<int>(100 * m_takings.rounds() / std::max<std::int64_t>(1, m_request.simulation.rounds));
}

} // namespace holecard
