#include "support/run_program.h"

#include <QJsonDocument>
#include <QProcess>

#include <benchmark/benchmark.h>
#include <cmath>

// Both sides run as whole programs, so each pays for its start and its tables.

namespace holecard::test {
namespace {

void add(const std::string& name, const QString& program, const QString& options, qint64 rounds) {
    const auto run = [=](benchmark::State& state) {
        while (state.KeepRunning()) {
            QProcess process;
            process.start(program, options.arg(rounds).split(u' '));
            if (!process.waitForFinished(-1) || process.exitCode() != 0) {
                state.SkipWithError("the program failed");
                return;
            }
            const QJsonDocument answer = QJsonDocument::fromJson(process.readAll());
            state.counters["percent"] = 100 * answer["ev"].toDouble();
            if (const double error = answer["stderr"].toDouble(); error > 0) {
                // How many plain rounds a second would give so small an error so soon.
                state.counters["as_plain_rounds"] = {std::pow(answer["stddev"].toDouble() / error, 2),
                                                     benchmark::Counter::kIsRate};
            }
        }
        state.SetItemsProcessed(rounds);
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

} // namespace
} // namespace holecard::test

int main(int argc, char* argv[]) {
    using namespace holecard::test;
    benchmark::Initialize(&argc, argv);
    add("holecard/one-thread", cliPath(), "simulate --plain --json --threads 1 --rounds %1", 100'000'000);
    add("holecard/two-threads", cliPath(), "simulate --plain --json --threads 2 --rounds %1", 200'000'000);
    add("holecard/index-plays", cliPath(), "simulate --plain --json --threads 1 --indices all --rounds %1", 50'000'000);
    add("holecard/without-luck", cliPath(), "simulate --json --threads 1 --rounds %1", 30'000'000);
    add("holecard/without-luck-counting", cliPath(),
        "simulate --json --threads 1 --indices 18 --ramp 1,2:2,3:4,4:8,5:12 --rounds %1", 30'000'000);
    for (const std::string preset : {"spanish", "free-double", "swap", "double-exposure", "london"}) {
        add("holecard/" + preset, cliPath(),
            "simulate --plain --json --threads 1 --rounds %1 --rules " + QString::fromStdString(preset), 50'000'000);
    }
    if (const QString peer = qEnvironmentVariable("HOLECARD_FREEBJ"); !peer.isEmpty()) {
        add("peer/one-thread", peer, "-j 1 -d 6 -p 75% --ahc --s17 --das -n %1", 10'000'000);
    }
    benchmark::RunSpecifiedBenchmarks();
}
