#include "cli/commands.h"
#include "cli/counting_options.h"
#include "cli/number_options.h"
#include "cli/progress_bar.h"
#include "cli/simulation_report.h"
#include "common/game_options.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "strategy/indices.h"

#include <QCoreApplication>
#include <QThread>
#include <QUuid>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

struct SimulateCommand {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)
};

QList<QCommandLineOption> simulationOptions() {
    return {
        {"rounds", SimulateCommand::tr("How many to play, as in 1000000 or 2e8."), "NUMBER"},
        {"precision", SimulateCommand::tr("Stop once the gain in a round has this standard error, as in 0.0001."),
         "ERROR"},
        {"plain", SimulateCommand::tr("Leave the luck of the cards in the result. The same precision then takes about "
                                      "a hundred times the rounds.")},
        {"threads", SimulateCommand::tr("The default, and the most that are used, is one for each core."), "NUMBER"},
        {"seed", SimulateCommand::tr("The same text gives the same result, on any number of threads."), "TEXT"},
        {"seats", SimulateCommand::tr("How many play. Yours is the last seat."), "NUMBER"},
        {"by-penetration", SimulateCommand::tr("Also give the SCORE with from 50% to 90% of the shoe dealt.")}};
}

std::optional<double> readPrecision(const CommandLine& commandLine) {
    const std::optional<QString> text = commandLine.value("precision");
    if (!text) {
        return std::nullopt;
    }
    const TypedNumber number = numberIn(*text);
    if (!number.value || !std::isfinite(*number.value) || *number.value <= 0) {
        throw InputError(number.withDoubt(
            SimulateCommand::tr("--precision takes a number above 0, as in 0.0001, and not %1.").arg(quoted(*text))));
    }
    number.warnOfDoubt(commandLine.warner());
    return number.value;
}

/// The ramp runs as it was given, since scripts may count on that.
void warnOfLargeBets(const SimulationReport& report, const Warn& warn) {
    const int largest = report.ramp.largestBet();
    if (largest > report.rules.maxBet) {
        warn(SimulateCommand::tr("The ramp bets %L1, and the table takes no more than %L2. It is played as given.")
                 .arg(largest)
                 .arg(report.rules.maxBet));
    }
}

SimulationReport readRequest(const CommandLine& commandLine) {
    constexpr int mostThreads = 1024;
    SimulationReport request{.rules = readRules(commandLine)};
    request.betting = readBetting(commandLine, request.rules);
    const std::optional<std::int64_t> rounds = readNumber(commandLine, "rounds", 1, mostSimulatedRounds);
    if (!rounds && !commandLine.isSet("precision")) {
        throw InputError(
            SimulateCommand::tr("--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7"));
    }
    request.simulation = {
        .rounds = rounds.value_or(mostSimulatedRounds),
        .seats = static_cast<int>(readNumber(commandLine, "seats", 1, mostSeats).value_or(1)),
        .counting = readCounting(commandLine, request.rules,
                                 request.betting.goesByTheCount() || commandLine.isSet("by-penetration")),
        .seed = commandLine.value("seed").value_or(QUuid::createUuid().toString()).toStdString(),
        .threads =
            static_cast<int>(readNumber(commandLine, "threads", 1, mostThreads).value_or(QThread::idealThreadCount())),
        .takesOutLuck = !commandLine.isSet("plain"),
        .hands = request.betting.ramp.hands,
        .backCounting = request.betting.backCounting};
    return request;
}

void playWithProgress(const Playbook& playbook, SimulationReport& report, bool byPenetration) {
    const Simulation& simulation = report.simulation;
    ProgressBar progress;
    const SimulationProgress goesOn = [&](const Takings& soFar) {
        const double ofPrecision = simulation.excessError ? std::pow(simulation.excessError(soFar), -2) : 0;
        const double ofRounds = static_cast<double>(soFar.rounds()) / static_cast<double>(simulation.rounds);
        progress.show(std::min(1.0, std::max(ofRounds, ofPrecision)));
        report.wasInterrupted = ProgressBar::wasInterrupted();
        return !report.wasInterrupted;
    };
    report.takings = simulate(playbook, simulation, goesOn);
    report.wasInterrupted = report.wasInterrupted && report.takings.rounds() < simulation.rounds;
    if (byPenetration && !report.wasInterrupted) {
        report.byDepth = simulateEachDepth(playbook, simulation, goesOn);
    }
}

} // namespace

int runSimulate(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli simulate",
        SimulateCommand::tr("Plays many rounds, to measure what a way of playing and betting earns."),
        ruleOptions() << simulationOptions() << bettingOptions() << countingOptions() << jsonOption());
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    SimulationReport report = readRequest(commandLine);
    if (const std::optional<double> precision = readPrecision(commandLine)) {
        report.simulation.excessError = [betting = report.betting, wanted = *precision](const Takings& takings) {
            return Outlook(takings, betting.rampFor(takings)).standardError / wanted;
        };
    }
    const Chart chart(report.rules);
    const Playbook playbook(chart, deriveIndexPlays(chart, report.simulation.counting.value_or(CountingMethod()),
                                                    readIndexCount(commandLine).value_or(0)));
    report.indexPlays = playbook.plays().size();
    playWithProgress(playbook, report, commandLine.isSet("by-penetration"));

    report.ramp = report.betting.rampFor(report.takings);
    warnOfLargeBets(report, commandLine.warner());
    if (const QString caveat = caveatOn(report.simulation, report.rules); !caveat.isEmpty()) {
        commandLine.warner()(caveat);
    }
    print(commandLine.isSet("json") ? lineOfJson(toJson(report)) : describe(report));
    return EXIT_SUCCESS;
}

} // namespace holecard
