#include "cli/simulation_report.h"

#include "cli/table_text.h"
#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/outlook_words.h"
#include "common/punctuation.h"
#include "common/table_words.h"
#include "formats/ramp_text.h"
#include "formats/tags_text.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace holecard {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

QJsonValue numberOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QString headingOf(const SimulationReport& report) {
    const std::optional<CountingMethod>& counting = report.simulation.counting;
    QStringList play{report.indexPlays > 0 ? Report::tr("Index plays: %1").arg(report.indexPlays)
                                           : Report::tr("Basic strategy"),
                     Report::tr("Seats: %1").arg(report.simulation.seats)};
    if (counting) {
        play.prepend(nameOf(counting->tags));
    }
    const QString tags = counting ? labelledCodeOf(counting->tags) + u'\n' +
                                        wrapped(howToCount(*counting, stockOf(report.rules)), 0) + u'\n'
                                  : QString();
    const QString habit = describe(report.simulation.backCounting);
    return inked(Ink::Bold, tableName(report.rules)) + u'\n' + rulesText(report.rules) + u'\n' +
           wrapped(play.join(captionSeparator), 0) + u'\n' + tags +
           wrapped(Report::tr("Bets: %1").arg(describe(report.ramp)), 6) + u'\n' +
           (habit.isEmpty() ? QString() : wrapped(habit, 0) + u'\n') + u'\n';
}

QString figuresOf(const SimulationReport& report) {
    QString text;
    for (const NamedFigure& each : figuresOf(Outlook(report.takings, report.ramp), report.betting.means)) {
        text += "  " + setLeft(each.name, 31) + u' ' + each.figure + u'\n';
    }
    return text;
}

QString countsOf(const SimulationReport& report, const CountingMethod& method) {
    const auto row = [](const QString& count, const QString& frequency, const QString& edge, const QString& bet) {
        return setRight(count, 15) + setRight(frequency, 11) + setRight(edge, 18) + setRight(bet, 11);
    };
    QString text =
        u'\n' +
        inked(Ink::Bold, row(nameOfCount(method), Report::tr("Rounds"), Report::tr("Edge, in %"), Report::tr("Bet"))) +
        u'\n';
    for (const CountOutlook& at : outlooksByCount(report.takings)) {
        if (!at.isRare()) {
            text += row(countText(at.count), percentText(at.frequency, 1),
                        signedAmountText(100 * at.mean) + " ± " + amountText(100 * at.standardError),
                        report.ramp.betAt(at.count) > 0 ? betText(report.ramp.stepAt(at.count)) : "0") +
                    u'\n';
        }
    }
    return text;
}

QString depthsOf(const SimulationReport& report) {
    const auto row = [](const QString& depth, const QString& score, const QString& gain) -> QString {
        return setRight(depth, 15) + setRight(score, 11) + setRight(gain, 18);
    };
    QString text;
    for (const auto& [depth, takings] : report.byDepth) {
        const Outlook outlook(takings, report.betting.rampFor(takings));
        text += row(percentText(depth / 100.0), amountText(outlook.score().value_or(0), 1),
                    signedAmountText(outlook.mean * report.betting.means.roundsPerHour)) +
                u'\n';
    }
    return text.isEmpty() ? text
                          : u'\n' +
                                inked(Ink::Bold, row(Report::tr("Penetration"), Report::tr("SCORE"),
                                                     Report::tr("Gain in an hour"))) +
                                u'\n' + text;
}

QJsonArray depthsAsJson(const SimulationReport& report) {
    QJsonArray depths;
    for (const auto& [depth, takings] : report.byDepth) {
        const BetRamp ramp = report.betting.rampFor(takings);
        const Outlook outlook(takings, ramp);
        depths << QJsonObject{{"penetration", depth},
                              {"score", numberOrNull(outlook.score())},
                              {"ev", outlook.mean},
                              {"stderr", outlook.standardError},
                              {"ramp", codeOf(ramp)}};
    }
    return depths;
}

} // namespace

QString describe(const SimulationReport& report) {
    QString text = headingOf(report) + figuresOf(report);
    if (report.simulation.counting) {
        text += countsOf(report, *report.simulation.counting);
    }
    text += depthsOf(report);
    const QString caveat = caveatOn(Outlook(report.takings, report.ramp), report.betting.sizing);
    text += u'\n' + wrapped(sentences({Report::tr("Each ± is one standard error."), caveat}), 0) + u'\n';
    return report.wasInterrupted
               ? text + inked(Ink::Notice, Report::tr("Stopped early: this is the result so far.")) + u'\n'
               : text;
}

QJsonObject toJson(const SimulationReport& report) {
    const Outlook outlook(report.takings, report.ramp);
    const Means& means = report.betting.means;
    QJsonObject json{{"rounds", qint64{outlook.rounds}},
                     {"ev", outlook.mean},
                     {"stderr", outlook.standardError},
                     {"stddev", outlook.deviation},
                     {"per_hundred", 100 * outlook.mean},
                     {"per_hour", means.roundsPerHour * outlook.mean},
                     {"n0", numberOrNull(outlook.n0())},
                     {"score", numberOrNull(outlook.score())},
                     {"ramp", codeOf(report.ramp)},
                     {"played", outlook.played},
                     {"average_bet", outlook.averageBet},
                     {"bankroll_needed", numberOrNull(outlook.bankrollFor(usualRisk))},
                     {"too_few_rounds", outlook.needsMoreRounds()}};
    if (means.bankroll) {
        json["risk_of_ruin"] = outlook.riskOfRuin(*means.bankroll);
    }
    if (const std::optional<Trip>& trip = means.trip) {
        json["trip_risk"] = outlook.riskOfATrip(trip->hours * means.roundsPerHour, trip->money);
        if (trip->goal) {
            json["goal_chance"] = outlook.chanceOfGaining(*trip->goal, trip->hours * means.roundsPerHour, trip->money);
        }
    }
    if (!report.byDepth.empty()) {
        json["by_penetration"] = depthsAsJson(report);
    }
    if (report.simulation.counting) {
        QJsonArray counts;
        for (const CountOutlook& at : outlooksByCount(report.takings)) {
            counts << QJsonObject{{"count", at.count}, {"frequency", at.frequency}, {"ev", at.mean}};
        }
        json["counts"] = counts;
        json["tags"] = toJson(report.simulation.counting->tags);
    }
    if (report.wasInterrupted) {
        json["interrupted"] = true;
    }
    return json;
}

} // namespace holecard
