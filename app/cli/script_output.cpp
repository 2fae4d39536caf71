#include "cli/script_output.h"

#include "common/command_line.h"
#include "formats/table_json.h"

#include <QJsonDocument>

namespace holecard {
namespace {

void printLine(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n');
}

} // namespace

void ScriptOutput::showTable(const TableView& table) {
    printLine(toJson(table));
}

void ScriptOutput::showRefusal(const TableView& table, const BadCommand& refusal) {
    QJsonObject object = toJson(table);
    object["error"] = refusal.code;
    object["message"] = refusal.message;
    printLine(object);
}

} // namespace holecard
