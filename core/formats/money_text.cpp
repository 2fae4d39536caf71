#include "formats/money_text.h"

#include <QRegularExpression>

namespace holecard {

std::optional<Money> parseMoney(const QString& text) {
    static const QRegularExpression pattern(R"(^([+-]?)([0-9]+)(?:\.([0-9]{1,2})0*)?$)");
    // An input method may type full-width digits.
    const QRegularExpressionMatch match = pattern.match(text.normalized(QString::NormalizationForm_KC).trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    bool fits = false;
    const qlonglong chips = match.captured(2).toLongLong(&fits);
    const Money amount =
        Money::chips(fits ? chips : Money::mostChips) + Money::cents(match.captured(3).leftJustified(2, u'0').toInt());
    return match.captured(1) == u"-" ? -amount : amount;
}

} // namespace holecard
