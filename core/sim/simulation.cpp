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
#include <utility>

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
    int acesSeen = 0;
    bool isSeated = false;
};

/// With so many, an error is itself good to a sixteenth.
constexpr std::size_t lotCount = 128;

/// What every batch of a simulation shares.
struct Tables {
    Tables(const Playbook& playbook, const Simulation& simulation)
        : rules(playbook.rules()), round(playbook, simulation.counting) {
        rules.penetration = simulation.penetration.value_or(rules.penetration);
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

/// Plays one batch, on one thread.
class Batch {
public:
    Batch(const Tables& tables, const Simulation& simulation, std::int64_t number)
        : m_tables(&tables),
          m_simulation(&simulation),
          m_counter(simulation.counting.value_or(CountingMethod()), stockOf(tables.rules)),
          m_toPlay(std::min(roundsInABatch, simulation.rounds - (number * roundsInABatch))) {
        for (std::int64_t stream = number * shoesAtOnce; std::ssize(m_shoes) < shoesAtOnce; ++stream) {
            const FastRandom random(RandomStream(simulation.seed, static_cast<std::uint64_t>(stream)));
            m_shoes.push_back({.shoe = FastShoe(tables.rules, seatingFor(simulation.hands.most()).seats,
                                                simulation.counting, random)});
        }
        m_takings.lots().resize(tables.meter ? lotCount : 0);
    }

    Takings play() {
        for (std::size_t turn = 0; m_toPlay > 0; turn = turn + 1 == shoesAtOnce ? 0 : turn + 1) {
            ShoeInPlay& inPlay = m_shoes[turn];
            if (inPlay.start >= inPlay.shoe.cut()) {
                shuffle(inPlay);
            }
            if (m_simulation->counting) {
                playByTheCount(inPlay);
            } else {
                playRound(inPlay, 0, 1);
            }
        }
        return std::move(m_takings);
    }

private:
    [[nodiscard]] Seating seatingFor(int hands) const {
        constexpr int seatsOfATable = 7;
        return {.seats = std::min(seatsOfATable, m_simulation->seats + hands - 1), .own = hands};
    }

    void shuffle(ShoeInPlay& inPlay) {
        inPlay.shoe.shuffle();
        inPlay.start = static_cast<std::size_t>(inPlay.shoe.laidOut().burned);
        inPlay.left = m_tables->meter ? m_tables->meter->fullShoe() : CardsLeft();
        inPlay.lot = m_shuffles++ % lotCount;
        inPlay.acesSeen = 0;
        inPlay.isSeated = false;
    }

    void playByTheCount(ShoeInPlay& inPlay) {
        const BackCounting& habit = m_simulation->backCounting;
        const LaidOutShoe& cards = inPlay.shoe.laidOut();
        const std::size_t start = inPlay.start;
        const int count = m_counter.countForBets(cards.running[start], cards.unseenAt(start), inPlay.acesSeen);
        if (count < habit.walk && std::cmp_greater(start, cards.burned)) {
            passTime(inPlay, std::min<std::int64_t>(habit.roundsToWalk, m_toPlay));
            inPlay.start = inPlay.shoe.cut();
            return;
        }
        inPlay.isSeated = count >= (inPlay.isSeated ? habit.leave : habit.enter);
        playRound(inPlay, inPlay.isSeated ? count : awayFromTheTable,
                  inPlay.isSeated ? m_simulation->hands.at(count) : 1);
        if (m_simulation->counting && m_simulation->counting->countsAcesAside) {
            inPlay.acesSeen += static_cast<int>(std::count(&cards.cards[start], &cards.cards[inPlay.start], aceKind));
        }
    }

    void playRound(ShoeInPlay& inPlay, int count, int hands) {
        const FastRound::Result result = playFairCards(inPlay, seatingFor(hands));
        const std::size_t start = std::exchange(inPlay.start, result.end);
        const std::optional<LuckMeter>& meter = m_tables->meter;
        const float luck = meter ? meter->measure(m_trace, inPlay.shoe.laidOut(), start, result.end, inPlay.left) : 0;
        if (count == awayFromTheTable) {
            passTime(inPlay, 1);
            return;
        }
        --m_toPlay;
        m_takings.at(count).add(result.net);
        if (meter) {
            SteadySums& sums = m_takings.lots()[inPlay.lot].at(count);
            ++sums.rounds;
            sums.nets += static_cast<std::int64_t>((static_cast<float>(result.net) - luck) * SteadySums::scale);
        }
    }

    void passTime(const ShoeInPlay& inPlay, std::int64_t rounds) {
        m_toPlay -= rounds;
        m_takings.at(awayFromTheTable).rounds += rounds;
        if (m_tables->meter) {
            m_takings.lots()[inPlay.lot].at(awayFromTheTable).rounds += rounds;
        }
    }

    FastRound::Result playFairCards(ShoeInPlay& inPlay, Seating seating) {
        const LaidOutShoe& cards = inPlay.shoe.laidOut();
        for (;; inPlay.shoe.prepareMore(inPlay.start)) {
            const FastRound::Result result = m_tables->meter
                                                 ? m_tables->round.play(cards, inPlay.start, seating, m_trace)
                                                 : m_tables->round.play(cards, inPlay.start, seating);
            if (result.end <= inPlay.shoe.ready()) {
                return result;
            }
        }
    }

    const Tables* m_tables;
    const Simulation* m_simulation;
    Counter m_counter;
    std::int64_t m_toPlay;
    std::vector<ShoeInPlay> m_shoes;
    std::size_t m_shuffles = 0;
    Takings m_takings;
    RoundTrace m_trace;
};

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
            const Takings more = Batch(tables, simulation, batch).play();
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
