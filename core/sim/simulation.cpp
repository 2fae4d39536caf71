#include "sim/simulation.h"

#include "sim/fast_round.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace holecard {
namespace {

/// Each batch has random numbers of its own. Its last shoes are cut short, which at this size shifts no figure.
constexpr std::int64_t roundsInABatch = 500'000;
constexpr int millisecondsBetweenReports = 100;

/// A round cannot begin until the last has told where it ended. Rounds from several shoes in turn can overlap.
constexpr std::int64_t shoesAtOnce = 3;

struct ShoeInPlay {
    FastShoe shoe;
    std::size_t start = shoe.cut();
};

Takings playBatch(const Rules& rules, const FastRound& round, const Simulation& simulation, std::int64_t batch) {
    std::vector<ShoeInPlay> shoes;
    for (std::int64_t stream = batch * shoesAtOnce; std::ssize(shoes) < shoesAtOnce; ++stream) {
        const FastRandom random(RandomStream(simulation.seed, static_cast<std::uint64_t>(stream)));
        shoes.push_back({.shoe = FastShoe(rules, simulation.seats, simulation.counting, random)});
    }
    const Counter counter(simulation.counting.value_or(CountingMethod()), rules.decks);
    const bool counts = simulation.counting.has_value();
    Takings takings;
    std::int64_t left = std::min(roundsInABatch, simulation.rounds - (batch * roundsInABatch));
    for (std::size_t turn = 0; left > 0; turn = turn + 1 == shoesAtOnce ? 0 : turn + 1) {
        auto& [shoe, start] = shoes[turn];
        if (start >= shoe.cut()) {
            shoe.shuffle();
            start = 0;
        }
        const LaidOutShoe& cards = shoe.laidOut();
        FastRound::Result result = round.play(cards, start);
        while (result.end > shoe.ready()) {
            shoe.prepareMore(start);
            result = round.play(cards, start);
        }
        takings.at(counts ? counter.count(cards.running[start], cards.size - static_cast<int>(start)) : 0)
            .add(result.net);
        start = result.end;
        --left;
    }
    return takings;
}

} // namespace

Takings simulate(const Playbook& playbook, const Simulation& simulation, const SimulationProgress& goesOn) {
    const FastRound round(playbook, simulation.counting, simulation.seats);
    const std::int64_t batches = (simulation.rounds + roundsInABatch - 1) / roundsInABatch;
    std::atomic<std::int64_t> nextBatch = 0;
    std::mutex mutex;
    Takings takings;
    const auto soFar = [&] {
        const std::scoped_lock lock(mutex);
        return takings;
    };

    QThreadPool pool;
    pool.setMaxThreadCount(simulation.threads);
    // Also if the listener throws, since the pool waits for its threads.
    const auto stop = qScopeGuard([&] { nextBatch = batches; });
    for (int thread = 0; thread < simulation.threads; ++thread) {
        pool.start([&] {
            for (std::int64_t batch = nextBatch++; batch < batches; batch = nextBatch++) {
                const Takings more = playBatch(playbook.rules(), round, simulation, batch);
                const std::scoped_lock lock(mutex);
                takings += more;
            }
        });
    }
    while (!pool.waitForDone(millisecondsBetweenReports)) {
        if (goesOn && !goesOn(soFar())) {
            nextBatch = batches;
        }
    }
    return takings;
}

} // namespace holecard
