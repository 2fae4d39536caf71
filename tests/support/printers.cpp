#include "support/printers.h"

#include "formats/card_text.h"
#include "formats/rule_file.h"
#include "formats/table_json.h"

#include <QJsonDocument>

QT_BEGIN_NAMESPACE
void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}
QT_END_NAMESPACE

namespace holecard {

void PrintTo(Money amount, std::ostream* out) {
    *out << amount.inCents() << " cents";
}

void PrintTo(Card card, std::ostream* out) {
    *out << codeOf(card).toStdString();
}

void PrintTo(Action action, std::ostream* out) {
    *out << codeOf(action).toStdString();
}

void PrintTo(Outcome outcome, std::ostream* out) {
    *out << codeOf(outcome).toStdString();
}

void PrintTo(RefusalReason reason, std::ostream* out) {
    *out << codeOf(reason).toStdString();
}

void PrintTo(const Rules& rules, std::ostream* out) {
    *out << toRuleFile(rules).simplified().toStdString();
}

void PrintTo(const TableView& view, std::ostream* out) {
    *out << QJsonDocument(toJson(view)).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace holecard
