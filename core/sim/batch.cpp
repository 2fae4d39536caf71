#include "sim/batch.h"

#include "strategy/count_model.h"
#include <algorithm>
#include <utility>

namespace holecard {
namespace {

struct ShoeInPlay {
    FastShoe shoe;
    std::size_t start = shoe.cut();
    CardsLeft left;
    std::size_t lot = 0;
    int acesSeen = 0;
    bool isSeated = false;
    /// For a shortcut.
    std::vector<LoneRound::Pair> pairs;
};

/// With so many, an error is itself good to a sixteenth.
constexpr std::size_t lotCount = 128;

class Batch {
public:
    Batch(const BatchTables& tables, const Simulation& simulation, std::int64_t number)
        : m_tables(&tables),
          m_simulation(&simulation),
          m_counter(simulation.counting.value_or(CountingMethod()), stockOf(tables.rules())),
          m_toPlay(std::min(roundsInABatch, simulation.rounds - (number * roundsInABatch))) {
        for (auto stream = static_cast<std::uint64_t>(number) * shoesAtOnce; m_shoes.size() < shoesAtOnce; ++stream) {
            const FastRandom random(RandomStream(simulation.seed, stream));
            m_shoes.push_back({.shoe = FastShoe(tables.rules(), seatingFor(simulation.hands.most()).seats,
                                                simulation.counting, random)});
        }
        m_takings.lots().resize(takesOutLuck() ? lotCount : 0);
    }

    Takings play() {
        if (const LoneRound* shortcut = m_tables->shortcut()) {
            shortcut->swaps() ? playByTheShortcut<2>(*shortcut) : playByTheShortcut<1>(*shortcut);
        }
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
    [[nodiscard]] bool takesOutLuck() const { return m_simulation->takesOutLuck; }

    [[nodiscard]] Seating seatingFor(int hands) const {
        return {.seats = std::min(mostSeats, m_simulation->seats + hands - 1), .own = hands};
    }

    void shuffle(ShoeInPlay& inPlay) {
        inPlay.shoe.shuffle();
        inPlay.start = static_cast<std::size_t>(inPlay.shoe.laidOut().burned);
        inPlay.left = takesOutLuck() ? m_tables->meterAt(0).fullShoe() : CardsLeft();
        inPlay.lot = m_shuffles++ % lotCount;
        inPlay.acesSeen = 0;
        inPlay.isSeated = false;
    }

    /// All but the last few rounds, which would not fill a turn.
    template <std::size_t hands>
    void playByTheShortcut(const LoneRound& shortcut) {
        ForEachShoe<const LoneRound::Pair*> next{};
        ForEachShoe<const LoneRound::Pair*> cuts{};
        const auto prepare = [&](std::size_t shoe) {
            ShoeInPlay& inPlay = m_shoes[shoe];
            if (inPlay.start >= inPlay.shoe.cut()) {
                shuffle(inPlay);
                LoneRound::pairUp(inPlay.shoe.laidOut(), inPlay.shoe.cut(), inPlay.pairs);
            }
            next[shoe] = &inPlay.pairs[inPlay.start];
            cuts[shoe] = &inPlay.pairs[inPlay.shoe.cut()];
        };
        for (std::size_t shoe = 0; shoe < shoesAtOnce; ++shoe) {
            prepare(shoe);
        }
        RoundSums sums;
        for (; std::cmp_greater_equal(m_toPlay, shoesAtOnce); m_toPlay -= shoesAtOnce) {
            const ForEachShoe<LoneRound::Played> played = shortcut.play<hands>(next);
            for (std::size_t shoe = 0; shoe < shoesAtOnce; ++shoe) {
                const auto [net, taken] = played[shoe];
                if (taken > 0 && next[shoe] + taken < cuts[shoe]) [[likely]] {
                    sums.add(net);
                    next[shoe] += taken;
                    continue;
                }
                ShoeInPlay& inPlay = m_shoes[shoe];
                inPlay.start = next[shoe] - inPlay.pairs.data();
                const bool isFair = taken > 0 && inPlay.start + taken <= inPlay.shoe.likelyEnd();
                const RoundResult result =
                    isFair ? RoundResult{.net = net, .end = inPlay.start + taken} : playFairCards(inPlay, {});
                sums.add(result.net);
                inPlay.start = result.end;
                prepare(shoe);
            }
        }
        for (std::size_t shoe = 0; shoe < shoesAtOnce; ++shoe) {
            m_shoes[shoe].start = next[shoe] - m_shoes[shoe].pairs.data();
        }
        m_takings.at(0) += sums;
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
        const RoundResult result = playFairCards(inPlay, seatingFor(hands));
        const std::size_t start = std::exchange(inPlay.start, result.end);

        const float luck = takesOutLuck() ? m_tables->meterAt(count).measure(m_trace, inPlay.shoe.laidOut(), start,
                                                                             result.end, inPlay.left)
                                          : 0;
        if (count == awayFromTheTable) {
            passTime(inPlay, 1);
            return;
        }
        --m_toPlay;
        m_takings.at(count).add(result.net);
        if (takesOutLuck()) {
            SteadySums& sums = m_takings.lots()[inPlay.lot].at(count);
            ++sums.rounds;
            sums.nets += static_cast<std::int64_t>((static_cast<float>(result.net) - luck) * SteadySums::scale);
        }
    }

    void passTime(const ShoeInPlay& inPlay, std::int64_t rounds) {
        m_toPlay -= rounds;
        m_takings.at(awayFromTheTable).rounds += rounds;
        if (takesOutLuck()) {
            m_takings.lots()[inPlay.lot].at(awayFromTheTable).rounds += rounds;
        }
    }

    RoundResult playFairCards(ShoeInPlay& inPlay, Seating seating) {
        const LaidOutShoe& cards = inPlay.shoe.laidOut();
        for (;; inPlay.shoe.prepareMore(inPlay.start)) {
            const RoundResult result = takesOutLuck() ? m_tables->round().play(cards, inPlay.start, seating, m_trace)
                                                      : m_tables->round().play(cards, inPlay.start, seating);
            if (result.end <= inPlay.shoe.ready()) {
                return result;
            }
        }
    }

    const BatchTables* m_tables;
    const Simulation* m_simulation;
    Counter m_counter;
    std::int64_t m_toPlay;
    std::vector<ShoeInPlay> m_shoes;
    std::size_t m_shuffles = 0;
    Takings m_takings;
    RoundTrace m_trace;
};

} // namespace

BatchTables::BatchTables(const Playbook& playbook, const Simulation& simulation)
    : m_rules(playbook.rules()), m_round(playbook, simulation.counting) {
    m_rules.penetration = simulation.penetration.value_or(m_rules.penetration);
    if (simulation.takesOutLuck) {
        makeMeters(simulation.counting);
    } else if (!simulation.counting && simulation.seats == 1) {
        m_shortcut = m_round.makeShortcut();
    }
}

const LuckMeter& BatchTables::meterAt(int count) const {
    return m_meters[std::ranges::count_if(m_firstCounts, [count](int first) { return count >= first; })];
}

// High counts take the large bets, and so have meters of their own.
void BatchTables::makeMeters(const std::optional<CountingMethod>& counting) {
    const Stock stock = stockOf(m_rules);
    const Counter counter(counting.value_or(CountingMethod()), stock);
    m_meters.push_back(
        m_round.makeLuckMeter(counter.count(counter.start(), stock.size()), Unseen::fullShoe(stock).chances()));
    if (!counting || !stock.decks) {
        return;
    }
    const CountModel model(m_rules, *counting);
    for (const auto& [from, typical] : {std::pair{2.0, 3.0}, {4.0, 5.0}, {6.5, 8.0}}) {
        m_firstCounts.push_back(model.firstCountAt(from * model.unit()));
        m_meters.push_back(m_round.makeLuckMeter(model.firstCountAt(typical * model.unit()),
                                                 model.hugeShoeAt(typical * model.unit()).chances()));
    }
}

Takings playBatch(const BatchTables& tables, const Simulation& simulation, std::int64_t number) {
    return Batch(tables, simulation, number).play();
}

} // namespace holecard
