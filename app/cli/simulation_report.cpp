#include "cli/simulation_report.h"

#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/table_words.h"
#include "formats/counting_text.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace holecard {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr double usualRisk = 0.05;

QJsonValue numberOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QString line(const QString& name, const QString& figure) {
    return "  " + name.leftJustified(30) + u' ' + figure + u'\n';
}

QString headingOf(const SimulationReport& report) {
    const std::optional<CountingMethod>& counting = report.simulation.counting;
    QStringList play{report.indexPlays > 0 ? Report::tr("Index plays: %1").arg(report.indexPlays)
                                           : Report::tr("Basic strategy"),
                     Report::tr("Seats: %1").arg(report.simulation.seats)};
    if (counting) {
        play.prepend(nameOf(counting->tags));
    }
    if (report.rules.decks) {
        play << (report.rules.penetration == 0 ? Report::tr("Shuffled after each round")
                                               : Report::tr("Shuffled after %1%").arg(report.rules.penetration));
    }
    return inked(Ink::Bold, tableName(report.rules)) + u'\n' + wrapped(rulesInBrief(report.rules), 0) + u'\n' +
           wrapped(play.join(captionSeparator), 0) + u'\n' +
           wrapped(Report::tr("Bets: %1").arg(describe(report.ramp)), 6) + "\n\n";
}

QString figuresOf(const SimulationReport& report) {
    const Outlook outlook(report.takings, report.ramp);
    const auto withError = [&](double rounds, int decimals) {
        return signedAmountText(rounds * outlook.mean, decimals) + " ± " +
               amountText(rounds * outlook.standardError(), decimals);
    };
    const auto ifWinning = [](std::optional<double> figure, int decimals) {
        return figure ? amountText(*figure, decimals) : Report::tr("none: this game does not win");
    };
    QString text = line(Report::tr("Rounds"), amountText(static_cast<double>(outlook.rounds), 0)) +
                   line(Report::tr("Average bet"), amountText(outlook.averageBet)) +
                   line(Report::tr("Gain in a round"), withError(1, 5)) +
                   line(Report::tr("Gain in 100 rounds"), withError(100, 3)) +
                   line(Report::tr("Gain in an hour (%L1 rounds)").arg(report.roundsPerHour, 0, 'f', 0),
                        withError(report.roundsPerHour, 3)) +
                   line(Report::tr("Standard deviation of a round"), amountText(outlook.deviation, 3)) +
                   line(Report::tr("N0, in rounds"), ifWinning(outlook.n0(), 0)) +
                   line(Report::tr("SCORE"), ifWinning(outlook.score(), 1)) +
                   line(Report::tr("Bankroll for a %1 risk of ruin").arg(percentText(usualRisk)),
                        ifWinning(outlook.bankrollFor(usualRisk), 0));
    if (report.bankroll) {
        text += line(Report::tr("Risk of ruin with %1").arg(amountText(*report.bankroll, 0)),
                     percentText(outlook.riskOfRuin(*report.bankroll), 2));
    }
    return text;
}

QString countsOf(const SimulationReport& report, const Tags& tags) {
    constexpr double tooRareToList = 0.002;
    const auto row = [](const QString& count, const QString& frequency, const QString& edge, const QString& bet) {
        return count.rightJustified(15) + frequency.rightJustified(11) + edge.rightJustified(18) +
               bet.rightJustified(11);
    };
    QString text =
        u'\n' +
        inked(Ink::Bold, row(nameOfCount(tags), Report::tr("Rounds"), Report::tr("Edge, in %"), Report::tr("Bet"))) +
        u'\n';
    for (const CountOutlook& at : outlooksByCount(report.takings)) {
        if (at.frequency > tooRareToList) {
            text += row(countText(at.count), percentText(at.frequency, 1),
                        signedAmountText(100 * at.mean) + " ± " + amountText(100 * at.standardError),
                        amountText(report.ramp.betAt(at.count), 0)) +
                    u'\n';
        }
    }
    return text;
}

bool wasInterrupted(const SimulationReport& report) {
    return report.takings.rounds() < report.simulation.rounds;
}

} // namespace

QString describe(const SimulationReport& report) {
    QString text = headingOf(report) + figuresOf(report);
    if (report.simulation.counting) {
        text += countsOf(report, report.simulation.counting->tags);
    }
    text += u'\n' + Report::tr("Each ± is one standard error.") + u'\n';
    return wasInterrupted(report)
               ? text + inked(Ink::Notice, Report::tr("Stopped early: this is the result so far.")) + u'\n'
               : text;
}

QJsonObject toJson(const SimulationReport& report) {
    const Outlook outlook(report.takings, report.ramp);
    QJsonObject json{{"rounds", qint64{outlook.rounds}},  {"ev", outlook.mean},
                     {"stderr", outlook.standardError()}, {"stddev", outlook.deviation},
                     {"per_hundred", 100 * outlook.mean}, {"per_hour", report.roundsPerHour * outlook.mean},
                     {"n0", numberOrNull(outlook.n0())},  {"score", numberOrNull(outlook.score())},
                     {"ramp", codeOf(report.ramp)}};
    if (report.bankroll) {
        json["risk_of_ruin"] = outlook.riskOfRuin(*report.bankroll);
    }
    if (report.simulation.counting) {
        QJsonArray counts;
        for (const CountOutlook& at : outlooksByCount(report.takings)) {
            counts << QJsonObject{{"count", at.count}, {"frequency", at.frequency}, {"ev", at.mean}};
        }
        json["counts"] = counts;
    }
    if (wasInterrupted(report)) {
        json["interrupted"] = true;
    }
    return json;
}

} // namespace holecard
