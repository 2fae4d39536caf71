#include "sim/simulation.h"

#include "sim/fast_round.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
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
    CardsLeft left;
    std::size_t lot = 0;
};

/// With so many, an error is itself good to a sixteenth.
constexpr std::size_t lotCount = 128;

/// What every batch of a simulation shares.
struct Tables {
    Tables(const Playbook& playbook, const Simulation& simulation)
        : rules(playbook.rules()), round(playbook, simulation.counting, simulation.seats) {
        if (simulation.takesOutLuck) {
            meter = round.makeLuckMeter();
        }
    }
    ~Tables() = default;
    Q_DISABLE_COPY_MOVE(Tables)

    Rules rules;
    FastRound round;
    std::optional<LuckMeter> meter;
};

FastRound::Result playFairCards(const Tables& tables, ShoeInPlay& inPlay, RoundTrace& trace) {
    const LaidOutShoe& cards = inPlay.shoe.laidOut();
    for (;; inPlay.shoe.prepareMore(inPlay.start)) {
        const FastRound::Result result =
            tables.meter ? tables.round.play(cards, inPlay.start, trace) : tables.round.play(cards, inPlay.start);
        if (result.end <= inPlay.shoe.ready()) {
            return result;
        }
    }
}

Takings playBatch(const Tables& tables, const Simulation& simulation, std::int64_t batch) {
    const auto& [rules, round, meter] = tables;
    std::vector<ShoeInPlay> shoes;
    for (std::int64_t stream = batch * shoesAtOnce; std::ssize(shoes) < shoesAtOnce; ++stream) {
        const FastRandom random(RandomStream(simulation.seed, static_cast<std::uint64_t>(stream)));
        shoes.push_back({.shoe = FastShoe(rules, simulation.seats, simulation.counting, random)});
    }
    const Counter counter(simulation.counting.value_or(CountingMethod()), rules.decks);
    const bool counts = simulation.counting.has_value();
    Takings takings;
    takings.lots().resize(meter ? lotCount : 0);
    RoundTrace trace;
    std::size_t shuffles = 0;
    std::int64_t toPlay = std::min(roundsInABatch, simulation.rounds - (batch * roundsInABatch));
    for (std::size_t turn = 0; toPlay > 0; turn = turn + 1 == shoesAtOnce ? 0 : turn + 1, --toPlay) {
        auto& [shoe, start, left, lot] = shoes[turn];
        const LaidOutShoe& cards = shoe.laidOut();
        if (start >= shoe.cut()) {
            shoe.shuffle();
            start = static_cast<std::size_t>(cards.burned);
            left = meter ? meter->fullShoe() : CardsLeft();
            lot = shuffles++ % lotCount;
        }
        const FastRound::Result result = playFairCards(tables, shoes[turn], trace);
        const int count = counts ? counter.count(cards.running[start], cards.unseenAt(start)) : 0;
        takings.at(count).add(result.net);
        if (meter) {
            const float luck = meter->measure(trace, cards, start, result.end, left);
            SteadySums& sums = takings.lots()[lot].at(count);
            ++sums.rounds;
            sums.nets += static_cast<std::int64_t>((static_cast<float>(result.net) - luck) * SteadySums::scale);
        }
        start = result.end;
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

/// An error that is judged from few rounds may be far out, so no stage is more than so many times all before it.
constexpr std::int64_t mostGrowth = 16;

/// In batches.
struct Stage {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

/// Adds to the takings. False if it was stopped.
bool playStage(const Tables& tables, const Simulation& simulation, Stage stage, Takings& takings,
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
    const Tables tables(playbook, simulation);
    const std::int64_t batches = (simulation.rounds + roundsInABatch - 1) / roundsInABatch;
    Takings takings;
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

} // namespace holecard
