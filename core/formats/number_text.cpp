#include "formats/number_text.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <vector>

namespace holecard {
namespace {

struct NumberText {
    Q_DECLARE_TR_FUNCTIONS(NumberText)
};

/// The power of ten that the text after the digits stands for, as in "e8" or "k". None if it stands for none.
std::optional<int> exponentIn(const QString& suffix, Notation notation) {
    static const Wording scientific(R"((?:e|[x×*] 10\^)([+-]?\d{1,3}))");
    static const std::vector<std::pair<Wording, int>> words{{"k|grand|thousand|к|тыс\\.?|千|천", 3},
                                                            {"万|만", 4},
                                                            {"m|mm|mio|million|млн", 6},
                                                            {"億|亿|억", 8},
                                                            {"b|bn|billion|млрд", 9},
                                                            {"trillion", 12}};
    if (suffix.isEmpty()) {
        return 0;
    }
    // It is a thousand in these two languages and slang for a million in English, so elsewhere it is not guessed at.
    const QLocale::Language language = notation == Notation::Local ? QLocale().language() : QLocale::C;
    if (suffix == u"mil" && (language == QLocale::Spanish || language == QLocale::Portuguese)) {
        return 3;
    }
    if (const std::optional<QString> power = scientific.partOf(suffix)) {
        return power->toInt();
    }
    const auto word = std::ranges::find_if(words, [&](const auto& each) { return each.first.matches(suffix); });
    return word == words.end() ? std::nullopt : std::optional(word->second);
}

/// The digits in the form that `toDouble` reads, if they make sense with this decimal mark. Any other mark must group
/// them: by threes, or as in India.
std::optional<QString> withDecimalMark(const QString& digits, QChar mark) {
    static const QRegularExpression wholePart(
        QRegularExpression::anchoredPattern(R"(\d*|[1-9]\d{0,2}([.,' _])\d{3}(?:\1\d{3})*+|[1-9]\d?(?:,\d\d)+,\d{3})"));
    static const QRegularExpression noDigit(R"(\D)");
    QString whole = digits.section(mark, 0, 0);
    const QString fraction = digits.section(mark, 1);
    if (!wholePart.match(whole).hasMatch() || fraction.contains(noDigit)) {
        return std::nullopt;
    }
    return u'0' + whole.remove(noDigit) + u'.' + fraction + u'0';
}

/// Digits with a point or a comma in them may make sense in two ways.
struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    Readings(const QString& digits, int exponent)
        : withPoint(read(withDecimalMark(digits, u'.'), exponent)),
          withComma(read(withDecimalMark(digits, u','), exponent)) {}

    static std::optional<double> read(const std::optional<QString>& digits, int exponent) {
        // Too large a number comes out as infinity, which is past every limit.
        return digits ? std::optional(QString(*digits + u'e' + QString::number(exponent)).toDouble()) : std::nullopt;
    }

    [[nodiscard]] bool differ() const { return withPoint && withComma && *withPoint != *withComma; }
};

QString inBareDigits(std::optional<double> number) {
    return QString::number(number.value_or(0), 'f', QLocale::FloatingPointShortest);
}

QString doubtAbout(const QString& typed, const Readings& readings) {
    return NumberText::tr("%1 could mean %2 or %3. Write it in one of those ways.")
        .arg(quoted(typed.trimmed()), inBareDigits(std::min(readings.withPoint, readings.withComma)),
             inBareDigits(std::max(readings.withPoint, readings.withComma)));
}

TypedNumber inPlainNotation(const QString& typed, const QString& digits, const Readings& readings, bool isBare) {
    if (readings.differ() && digits.contains(u'.')) {
        // Scripts may rely on a bare 10.000 being ten.
        return {.value = isBare ? readings.withPoint : std::nullopt, .doubt = doubtAbout(typed, readings)};
    }
    // More digits than cents after a comma are a slip in grouping, and no fraction.
    const bool commaMakesSense = digits.section(u',', 1).size() <= 2;
    return {.value = readings.withPoint || !commaMakesSense ? readings.withPoint : readings.withComma};
}

TypedNumber inLocalNotation(const QString& typed, const QString& digits, const Readings& readings) {
    const QLocale locale;
    if (readings.differ() && !digits.contains(locale.decimalPoint()) && !digits.contains(locale.groupSeparator())) {
        return {.doubt = doubtAbout(typed, readings)};
    }
    const bool usesComma = locale.decimalPoint() == u",";
    const bool commaMakesSense = usesComma || (!readings.withPoint && !digits.contains(u','));
    return {.value = commaMakesSense && readings.withComma ? readings.withComma : readings.withPoint};
}

} // namespace

std::optional<Money> TypedNumber::money() const {
    if (!value) {
        return std::nullopt;
    }
    constexpr auto most = static_cast<double>(Money::mostChips);
    const double chips = std::clamp(*value, -most, most);
    const Money amount = Money::cents(std::llround(chips * Money::centsInChip));
    return amount.inChips() == chips ? std::optional(amount) : std::nullopt;
}

std::optional<std::int64_t> TypedNumber::whole(std::int64_t lowest, std::int64_t highest) const {
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(lowest) ||
        *value > static_cast<double>(highest)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

QString TypedNumber::withDoubt(const QString& refusal) const {
    return doubt.isEmpty() ? refusal : refusal + u' ' + doubt;
}

void TypedNumber::warnOfDoubt(const Warn& warn) const {
    if (!doubt.isEmpty()) {
        warn(NumberText::tr("%1 It is read as %2.").arg(doubt, inBareDigits(value)));
    }
}

TypedNumber numberIn(const QString& typed, Notation notation) {
    static const QRegularExpression powerOfTen(R"(^10\^)");
    static const QRegularExpression money(R"(^([+-]?)\p{Sc} ?| ?(?:\p{Sc}|chips?|units?)$)");
    static const QRegularExpression parts(R"(^([+-]?)([.,]?\d(?:[.,' _]?\d)*+\.?) ?(.*)$)");
    // Arabic has marks of its own for the fraction and for thousands.
    const QString text = plainText(typed).replace(u'\u066b', u'.').replace(u'\u066c', u' ').replace(powerOfTen, "1e");
    const QString number = QString(text).replace(money, "\\1").replace(" .5", ".5");
    const QRegularExpressionMatch match = parts.match(number);
    const QString digits = match.captured(2);
    const QString suffix = match.captured(3);
    const std::optional<int> exponent = exponentIn(suffix, notation);
    if (!match.hasMatch() || !exponent) {
        return {};
    }
    Readings readings(digits, *exponent);
    if (suffix.startsWith(u'e') && readings.withPoint && digits.contains(u'.')) {
        readings.withComma.reset();
    }
    TypedNumber result = notation == Notation::Local
                             ? inLocalNotation(typed, digits, readings)
                             : inPlainNotation(typed, digits, readings, number == text && suffix.isEmpty());
    if (result.value && *result.value != 0 && match.captured(1) == u"-") {
        result.value = -*result.value;
    }
    return result;
}

TypedNumber percentageIn(const QString& typed, Notation notation) {
    static const Wording percent("(.+?) (?:%|percent)");
    static const QRegularExpression over(" ?/ ?| (?:out )?of ");
    const QString text = plainText(typed);
    if (const QStringList parts = text.split(over); parts.size() == 2) {
        const double dealt = numberIn(parts.first()).value.value_or(-1);
        const double all = numberIn(parts.last()).value.value_or(0);
        if (dealt < 0 || all <= 0) {
            return {};
        }
        const double share = std::round(100 * dealt / all);
        // Some guides give the decks that are cut off, and hardly a table deals less than half.
        if (share > 0 && share < 50) {
            return {.doubt =
                        NumberText::tr("%1 could be the part that is dealt or the part that is cut off. Write %2 "
                                       "or %3.")
                            .arg(quoted(text), QString::number(share) + u'%', QString::number(100 - share) + u'%')};
        }
        return {.value = share};
    }
    const std::optional<QString> beforeSign = percent.partOf(text);
    TypedNumber number = numberIn(beforeSign.value_or(text), notation);
    if (number.value && (beforeSign || (*number.value > 0 && *number.value < 1))) {
        number.value = std::round(*number.value * (beforeSign ? 1 : 100));
    }
    return number;
}

TypedNumber shareIn(const QString& typed) {
    const QStringList parts = plainText(typed).replace(u'%', "/100").split(u'/');
    const TypedNumber number = numberIn(parts.first());
    const double whole = numberIn(parts.value(1, "1")).value.value_or(0);
    const double share = whole != 0 ? number.value.value_or(0) / whole : 0;
    const bool isOne = parts.size() <= 2 && share > 0 && share <= 1 && number.doubt.isEmpty();
    return {.value = isOne ? std::optional(share) : std::nullopt, .doubt = number.doubt};
}

} // namespace holecard
