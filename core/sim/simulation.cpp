#include "sim/simulation.h"

#include "sim/fast_round.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <system_error>

namespace holecard {
namespace {

/// Each batch has random numbers of its own. Its last shoes are cut short, which at this size shifts no figure.
constexpr std::int64_t roundsInABatch = 500'000;
constexpr std::chrono::milliseconds timeBetweenReports{100};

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
            start = static_cast<std::size_t>(shoe.laidOut().burned);
        }
        const LaidOutShoe& cards = shoe.laidOut();
        FastRound::Result result = round.play(cards, start);
        while (result.end > shoe.ready()) {
            shoe.prepareMore(start);
            result = round.play(cards, start);
        }
        takings.at(counts ? counter.count(cards.running[start], cards.unseenAt(start)) : 0).add(result.net);
        start = result.end;
        --left;
    }
    return takings;
}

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

    const auto playNextBatch = [&] {
        const std::int64_t batch = nextBatch++;
        if (batch < batches) {
            const Takings more = playBatch(playbook.rules(), round, simulation, batch);
            const std::scoped_lock lock(mutex);
            takings += more;
        }
        return batch < batches;
    };

    // More threads than cores would only use up memory.
    const auto threads = std::min<std::int64_t>({simulation.threads, QThread::idealThreadCount(), batches});
    std::vector<std::future<void>> helpers = startHelpers(threads - 1, [&] {
        while (playNextBatch()) {
        }
    });
    // Also if the listener throws, since each future waits for its thread.
    const auto stop = qScopeGuard([&] { nextBatch = batches; });
    auto lastReport = std::chrono::steady_clock::now();
    while (playNextBatch()) {
        if (const auto now = std::chrono::steady_clock::now(); goesOn && now - lastReport >= timeBetweenReports) {
            lastReport = now;
            if (!goesOn(soFar())) {
                nextBatch = batches;
            }
        }
    }
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    return takings;
}

} // namespace holecard
