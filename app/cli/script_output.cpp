#include "cli/script_output.h"

#include "common/command_line.h"
#include "formats/table_json.h"

namespace holecard {
namespace {

QJsonObject jsonOf(const DailyStanding& daily, const TableView& table) {
    QJsonObject object{{"date", daily.date.toString(Qt::ISODate)},
                       {"rounds", dailyRounds},
                       {"rounds_played", qint64{table.roundsSettled}},
                       {"scored", daily.isScored}};
    if (daily.result) {
        object["score"] = daily.isScored ? QJsonValue(daily.result->score()) : QJsonValue();
        object["gain"] = daily.result->gain.inChips();
        object["coach_gain"] = daily.result->coachsGain.inChips();
    }
    return object;
}

QJsonObject answerFor(const TableView& table, const std::optional<DailyStanding>& daily) {
    QJsonObject object = toJson(table);
    if (daily) {
        object["daily"] = jsonOf(*daily, table);
    }
    return object;
}

void printLine(QJsonObject object, const QString& warning) {
    if (!warning.isEmpty()) {
        object["warning"] = warning;
    }
    print(lineOfJson(object));
}

} // namespace

void ScriptOutput::showTable(const TableView& table) {
    printLine(answerFor(table, daily()), warning());
}

void ScriptOutput::showRefusal(const TableView& table, const BadCommand& refusal) {
    QJsonObject object = answerFor(table, daily());
    object["error"] = refusal.code;
    object["message"] = refusal.message;
    printLine(object, warning());
}

} // namespace holecard
