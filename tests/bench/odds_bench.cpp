#include "bench/odds_peer.h"
#include "game/presets.h"
#include "odds/analysis.h"
#include "odds/side_odds.h"
#include "strategy/chart.h"

#include <QFile>
#include <QRegularExpression>

#include <benchmark/benchmark.h>

// Every iteration starts from nothing: no table outlives a call.

namespace holecard::test {
namespace {

/// Half of six decks. The hand and the up card come out of these.
constexpr Unseen partDealt{.counts = {11, 13, 12, 10, 14, 12, 11, 13, 12, 48}};

Situation decision(CardKind first, CardKind second, CardKind up) {
    return {.hand = {cardOfKind(first), cardOfKind(second)},
            .up = cardOfKind(up),
            .unseen = partDealt.without(first).without(second).without(up)};
}

/// Of the whole process so far, where the system tells.
double peakMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmHWM:\s+(\d+))").match(text).captured(1).toDouble() / 1024;
}

void add(const std::string& name, const std::function<double()>& work) {
    const auto run = [work](benchmark::State& state) {
        double value = 0;
        while (state.KeepRunning()) {
            value = work();
            benchmark::DoNotOptimize(value);
        }
        // In thousandths, so that it can be seen that both sides worked the same thing out.
        state.counters["value"] = 1000 * value;
        state.counters["peak_MB"] = peakMegabytes();
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMillisecond);
}

/// The lowest pairs have the most draws ahead of them, and a swap of aces and twos has four such hands.
void registerOtherGame(const Preset& preset) {
    const std::string name = "holecard/" + std::string(preset.key);
    const Rules& rules = preset.rules;
    for (const auto& [hand, usual] : {std::pair("AAv2", decision(aceKind, aceKind, 1)),
                                      {"22vA", decision(1, 1, aceKind)},
                                      {"22v2", decision(1, 1, 1)}}) {
        Situation situation = usual;
        situation.rules = rules;
        situation.exposed = rules.holeCard == HoleCard::Exposed ? std::optional(situation.up) : std::nullopt;
        add(name + "/" + hand, [situation] { return analyse(situation).values.best().value; });
        if (rules.swap) {
            const std::vector other(2, cardOfKind(situation.hand.front().rank == Rank::Ace ? 1 : aceKind));
            add(name + "/swapping-" + hand, [situation, other] { return valuesOfSwap(situation, other).best().value; });
        }
    }
    add(name + "/edge", [rules] { return -Chart(rules).houseEdge(); });
}

void registerAll() {
    // The slowest hand of each sort, which is the lowest against a 2, and the best known.
    const std::vector<std::pair<std::string, Situation>> decisions{{"A2v2", decision(aceKind, 1, 1)},
                                                                   {"T6vT", decision(tenKind, 5, tenKind)},
                                                                   {"AAv2", decision(aceKind, aceKind, 1)},
                                                                   {"22vA", decision(1, 1, aceKind)},
                                                                   {"88vT", decision(7, 7, tenKind)}};
    for (const auto& [name, situation] : decisions) {
        add("holecard/" + name, [each = situation] { return analyse(each).values.best().value; });
    }
    add("holecard/edge", [] { return -Chart(Rules()).houseEdge(); });
    for (const Preset& preset : presets()) {
        if (preset.family == PresetFamily::Variant) {
            registerOtherGame(preset);
        }
    }
    for (const SideBet bet : allSideBets()) {
        add("holecard/side/" + std::string(ruleOf(bet).key), [bet] { return valueOfSideBet({}, bet); });
    }
    if (hasPeer()) {
        for (const auto& [name, situation] : decisions) {
            add("peer/" + name, [each = situation] { return peersBestValue(each); });
        }
        add("peer/edge", peersValueOfSixDecks);
    }
}

} // namespace
} // namespace holecard::test

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    holecard::test::registerAll();
    benchmark::RunSpecifiedBenchmarks();
}
