#include "sim/simulation.h"

#include <QScopeGuard>
#include <QThread>

#include "sim/batch.h"
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>
#include <mutex>
#include <system_error>
#include <utility>

namespace holecard {
namespace {

constexpr std::chrono::milliseconds timeBetweenReports{100};

/// As many as will start, which may be none. A QThreadPool would wait for ever for one that did not.
std::vector<std::future<void>> startHelpers(std::int64_t wanted, const std::function<void()>& work) {
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) < wanted) {
        try {
            helpers.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            break;
        }
    }
    return helpers;
}

/// An error that is judged from few rounds may be far out, so no stage is more than so many times all before it.
constexpr std::int64_t mostGrowth = 16;

/// In batches.
struct Stage {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

/// Adds to the takings. False if it was stopped.
bool playStage(const BatchTables& tables, const Simulation& simulation, Stage stage, Takings& takings,
               const SimulationProgress& goesOn) {
    std::atomic<std::int64_t> nextBatch = stage.begin;
    std::mutex mutex;
    const auto soFar = [&] {
        const std::scoped_lock lock(mutex);
        return takings;
    };
    const auto playNextBatch = [&] {
        const std::int64_t batch = nextBatch++;
        if (batch < stage.end) {
            const Takings more = playBatch(tables, simulation, batch);
            const std::scoped_lock lock(mutex);
            takings += more;
        }
        return batch < stage.end;
    };
    // More threads than cores would only use up memory.
    const auto threads =
        std::min<std::int64_t>({simulation.threads, QThread::idealThreadCount(), stage.end - stage.begin});
    std::vector<std::future<void>> helpers = startHelpers(threads - 1, [&] {
        while (playNextBatch()) {
        }
    });
    // Also if the listener throws, since each future waits for its thread.
    const auto stop = qScopeGuard([&] { nextBatch = stage.end; });
    bool isWanted = true;
    auto lastReport = std::chrono::steady_clock::now();
    while (isWanted && playNextBatch()) {
        if (const auto now = std::chrono::steady_clock::now(); goesOn && now - lastReport >= timeBetweenReports) {
            lastReport = now;
            isWanted = goesOn(soFar());
        }
    }
    nextBatch = stage.end;
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return isWanted;
}

} // namespace

Takings simulate(const Playbook& playbook, const Simulation& simulation, const SimulationProgress& goesOn) {
    const BatchTables tables(playbook, simulation);
    const std::int64_t batches = (simulation.rounds + roundsInABatch - 1) / roundsInABatch;
    Takings takings(simulation.hands);
    // The error is looked at only between stages, so that the threads cannot change where it stops.
    Stage stage{.end = simulation.excessError ? 1 : batches};
    while (playStage(tables, simulation, stage, takings, goesOn) && stage.end < batches) {
        const double excess = simulation.excessError(takings);
        if (excess <= 1) {
            break;
        }
        const auto played = static_cast<double>(stage.end);
        const double needed = std::min(std::ceil(1.02 * played * excess * excess), static_cast<double>(batches));
        stage = {.begin = stage.end, .end = std::min(static_cast<std::int64_t>(needed), mostGrowth * stage.end)};
    }
    return takings;
}

TakingsByDepth simulateEachDepth(const Playbook& playbook, Simulation simulation, const SimulationProgress& goesOn) {
    TakingsByDepth runs;
    for (int depth = 50; depth <= penetrationRange.highest; depth += 5) {
        simulation.penetration = depth;
        Takings takings = simulate(playbook, simulation, goesOn);
        if (goesOn && !goesOn(takings)) {
            break;
        }
        runs[depth] = std::move(takings);
    }
    return runs;
}

} // namespace holecard
