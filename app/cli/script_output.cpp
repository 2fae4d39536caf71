#include "cli/script_output.h"

#include "common/command_line.h"
#include "formats/table_json.h"

#include <QJsonDocument>

namespace holecard {
namespace {

void printLine(QJsonObject object, const QString& warning) {
    if (!warning.isEmpty()) {
        object["warning"] = warning;
    }
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n');
}

} // namespace

void ScriptOutput::showTable(const TableView& table) {
    printLine(toJson(table), warning());
}

void ScriptOutput::showRefusal(const TableView& table, const BadCommand& refusal) {
    QJsonObject object = toJson(table);
    object["error"] = refusal.code;
    object["message"] = refusal.message;
    printLine(object, warning());
}

} // namespace holecard
