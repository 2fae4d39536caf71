#include "formats/ramp_text.h"

#include "formats/input_error.h"
#include "formats/typed_text.h"
#include "strategy/counting.h"

#include <QCoreApplication>

#include <algorithm>
#include <vector>

namespace holecard {
namespace {

struct RampText {
    Q_DECLARE_TR_FUNCTIONS(RampText)
};

/// A comma or a space before three digits may group thousands, or stand between the two bets of 25,100.
const QRegularExpression& groupedBet() {
    static const QRegularExpression number(R"((?<![\d.+-])(?<!from |at )\d{1,3}(?:([, ])\d{3}\b(?! ?[:=]))++)");
    return number;
}

bool isRoundThousands(const QString& number) {
    static const Wording round(R"(\d+(?:[,\s]000)+)");
    return round.matches(number);
}

bool isSurelyOneBet(const QString& text, const QRegularExpressionMatch& number) {
    static const QRegularExpression wordsAfter(R"(^(?: units?)?(?: from| at| ?@|,? then|,? flat))");
    static const QRegularExpression signBefore(R"([:=\p{Sc}] ?$)");
    const QString before = text.left(number.capturedStart());
    const bool markSeparates = QString(text).remove(groupedBet()).contains(number.captured(1));
    return isRoundThousands(number.captured()) ||
           (text.mid(number.capturedEnd()).contains(wordsAfter) && !before.endsWith(u',')) ||
           (before.contains(signBefore) && !markSeparates);
}

QString withoutGrouping(const QString& text) {
    QString bare;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& number : groupedBet().globalMatch(text)) {
        const QString digits = number.captured().remove(u',').remove(u' ');
        if (!isSurelyOneBet(text, number)) {
            throw InputError(RampText::tr("In a ramp, %1 could be one bet or several. Write one bet as %2, and each "
                                          "step as COUNT:BET.")
                                 .arg(quoted(number.captured()), quoted(digits)));
        }
        bare += text.mid(copied, number.capturedStart() - copied) + digits;
        copied = number.capturedEnd();
    }
    return bare + text.mid(copied);
}

/// Rewrites the ways that players and the program itself put a ramp as "5,2:10,4:40".
QString inStepForm(const QString& typed) {
    static const std::vector<std::pair<QRegularExpression, QString>> rewrites{
        {QRegularExpression(R"(^bets?:? |\p{Sc}| ?\bunits?\b|\bthen\b|\band\b|\bup\b|\b(?:tc|rc) ?(?:>=|≥)?)"), ""},
        {QRegularExpression(R"(,? ?\bflat\b ?)"), ""},
        {QRegularExpression(R"(\bsit out\b)"), "0"},
        {QRegularExpression(R"((?<=\d) ?(?:[x×*]|hands? of) ?(?=\d))"), "x"},
        {QRegularExpression(R"(([\d.kx]+) ?(?:from|at|@) +([+-]?\d+)\+?)"), "\\2:\\1"},
        {QRegularExpression(R"((?:(?<=\d)\+)? ?[:=] ?)"), ":"}};
    QString text = withoutGrouping(plainText(typed));
    for (const auto& [form, plain] : rewrites) {
        text.replace(form, plain);
    }
    return text;
}

int betIn(const QString& word, Notation notation) {
    const TypedNumber number = numberIn(word, notation);
    const std::optional<std::int64_t> bet = number.whole(0, betRange.highest);
    if (!bet || !number.doubt.isEmpty()) {
        throw InputError(
            number.withDoubt(RampText::tr("In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.")
                                 .arg(betRange.highest)
                                 .arg(quoted(word))));
    }
    return static_cast<int>(*bet);
}

/// "100", or "2x100" for two hands.
RampStep stepOf(int from, const QString& word, Notation notation) {
    if (!word.contains(u'x')) {
        return {.from = from, .bet = betIn(word, notation)};
    }
    const int hands = word.section(u'x', 0, 0).toInt();
    if (hands < 1 || hands > mostHandsOfARamp) {
        throw InputError(
            RampText::tr("In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.")
                .arg(mostHandsOfARamp)
                .arg(quoted(word)));
    }
    return {.from = from, .bet = betIn(word.section(u'x', 1), notation), .hands = hands};
}

void addStep(std::vector<RampStep>& steps, const QString& step, Notation notation) {
    bool isNumber = false;
    const int count = step.section(u':', 0, 0).toInt(&isNumber);
    if (step.count(u':') != 1 || !isNumber || count < -largestCount || count > largestCount) {
        throw InputError(RampText::tr("In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.")
                             .arg(largestCount)
                             .arg(quoted(step)));
    }
    if (steps.size() > 1 && count <= steps.back().from) {
        throw InputError(RampText::tr("The counts of a ramp must rise, and that of %1 does not.").arg(quoted(step)));
    }
    steps.push_back(stepOf(count, step.section(u':', 1), notation));
}

QStringList betsOfSpread(const QString& typed) {
    static const QRegularExpression filler(R"( ?(?:spread|units?)\b ?)");
    static const QRegularExpression between(R"( ?(?:-?to-?|[:/~〜-]|\.\.+) ?)");
    static const Wording multiple("(.+?) [x×]|[x×] (.+)");
    // 25,100 is likelier to be two bets than a spread of 1 to 25100.
    static const Wording twoBetsOrOne(R"(\p{Sc}?\d+[,\s]\d{3})");
    const QString text = plainText(typed).remove(filler);
    QStringList bets = text.split(between);
    if (bets.size() == 1 && twoBetsOrOne.matches(text) && !isRoundThousands(text)) {
        return {text};
    }
    if (bets.size() == 1) {
        bets = QStringList{"1", multiple.partOf(text).value_or(text)};
    } else if (bets.size() == 2 && bets.last() == u"1" && !text.contains(u'-')) {
        // As odds are put: 12 to 1.
        bets.swapItemsAt(0, 1);
    }
    return bets;
}

} // namespace

BetRamp readRamp(const QString& text, Notation notation) {
    const QStringList items = itemsOf(inStepForm(text));
    if (items.first().isEmpty() || items.first().contains(u':')) {
        throw InputError(RampText::tr("A ramp begins with the bet for the lowest counts, as in \"5,2:10,4:40\"."));
    }
    std::vector steps{stepOf(-largestCount, items.first(), notation)};
    for (const QString& step : items.mid(1)) {
        addStep(steps, step, notation);
    }
    BetRamp ramp = BetRamp::of(steps);
    if (ramp.largestBet() == 0) {
        throw InputError(RampText::tr("The ramp %1 never bets.").arg(quoted(text)));
    }
    return ramp;
}

BetRamp parseRamp(const QString& text) {
    return readRamp(text, Notation::Plain);
}

QString codeOf(const RampStep& step) {
    return step.hands > 1 ? QString("%1x%2").arg(step.hands).arg(step.bet) : QString::number(step.bet);
}

QString codeOf(const BetRamp& ramp) {
    QStringList items;
    for (const RampStep& step : ramp.allSteps()) {
        items << (items.isEmpty() ? codeOf(step) : QString("%1:%2").arg(step.from).arg(codeOf(step)));
    }
    return items.join(u',');
}

Range parseSpread(const QString& typed) {
    const QStringList bets = betsOfSpread(typed);
    const TypedNumber low = numberIn(bets.first());
    const TypedNumber high = numberIn(bets.last());
    const Range spread{.lowest = static_cast<int>(low.whole(1, betRange.highest).value_or(0)),
                       .highest = static_cast<int>(high.whole(1, betRange.highest).value_or(0))};
    const TypedNumber& doubted = low.doubt.isEmpty() ? high : low;
    if (bets.size() != 2 || spread.lowest < 1 || spread.lowest >= spread.highest || !doubted.doubt.isEmpty()) {
        throw InputError(doubted.withDoubt(
            RampText::tr("A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.")
                .arg(betRange.highest)
                .arg(quoted(typed))));
    }
    return spread;
}

TypedNumber ratioOfSpread(const QString& typed, Notation notation) {
    const QStringList bets = betsOfSpread(typed);
    const std::optional<double> low = numberIn(bets.first(), notation).value;
    const TypedNumber high = numberIn(bets.last(), notation);
    if (bets.size() != 2 || !low || *low <= 0 || !high.value) {
        return {.doubt = high.doubt};
    }
    return {.value = *high.value / *low};
}

} // namespace holecard
