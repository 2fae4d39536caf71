#include "formats/counting_text.h"

#include "formats/input_error.h"
#include "game/rules.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace holecard {
namespace {

struct CountingText {
    Q_DECLARE_TR_FUNCTIONS(CountingText)
};

QStringList itemsOf(const QString& text) {
    return text.trimmed().split(QRegularExpression(R"(\s*,\s*|\s+)"));
}

QString faultText(TagsFault fault, const Tags& tags) {
    switch (fault) {
    case TagsFault::TooLarge: return CountingText::tr("A tag may be from -%1 to %1.").arg(largestTag);
    case TagsFault::AllAlike: return CountingText::tr("The tags are all alike, so they tell nothing.");
    case TagsFault::FarFromBalanced:
        return CountingText::tr("The tags add up to %1 over a deck, and may come to no more than %2 either way. The "
                                "last is for all sixteen tens.")
            .arg(tags.imbalance() / 2.0)
            .arg(largestImbalance);
    case TagsFault::Backwards: break;
    }
    return CountingText::tr("The tags must count low cards above tens and aces, so that a high count is a good one.");
}

int halvesIn(const QString& word) {
    bool isNumber = false;
    const double halves = 2 * word.toDouble(&isNumber);
    if (!isNumber || halves != std::round(halves)) {
        throw InputError(
            CountingText::tr("The tag %1 is not a whole number or a half, such as -1 or 0.5.").arg(quoted(word)));
    }
    constexpr double beyondAnyTag = 1000;
    return static_cast<int>(std::clamp(halves, -beyondAnyTag, beyondAnyTag));
}

int betIn(const QString& word) {
    bool isNumber = false;
    const int bet = word.toInt(&isNumber);
    if (!isNumber || bet < 0 || bet > betRange.highest) {
        throw InputError(CountingText::tr("In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.")
                             .arg(betRange.highest)
                             .arg(quoted(word)));
    }
    return bet;
}

void addStep(BetRamp& ramp, const QString& step) {
    bool isNumber = false;
    const int count = step.section(u':', 0, 0).toInt(&isNumber);
    if (step.count(u':') != 1 || !isNumber || count < -largestCount || count > largestCount) {
        throw InputError(CountingText::tr("In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.")
                             .arg(largestCount)
                             .arg(quoted(step)));
    }
    if (!ramp.steps.empty() && count <= ramp.steps.rbegin()->first) {
        throw InputError(
            CountingText::tr("The counts of a ramp must rise, and that of %1 does not.").arg(quoted(step)));
    }
    ramp.steps[count] = betIn(step.section(u':', 1));
}

} // namespace

Tags parseTags(const QString& text) {
    QStringList keys;
    for (const CountingSystem& system : countingSystems) {
        keys << QString::fromUtf8(system.key);
        if (keys.last() == text.trimmed().toLower()) {
            return system.tags;
        }
    }
    const QStringList words = itemsOf(text);
    if (std::cmp_not_equal(words.size(), kindCount)) {
        throw InputError(CountingText::tr("%1 is no counting system. Give one of %2; or ten tags, for A, 2 to 9 and T.")
                             .arg(quoted(text), keys.join(", ")));
    }
    Tags tags;
    std::ranges::transform(words, tags.halves.begin(), halvesIn);
    if (const std::optional<TagsFault> fault = checkTags(tags)) {
        throw InputError(faultText(*fault, tags));
    }
    return tags;
}

QString codeOf(const Tags& tags) {
    QStringList words;
    for (const int halves : tags.halves) {
        words << QString::number(halves / 2.0);
    }
    return words.join(u',');
}

QStringList judgingCodes() {
    return {"exact", "whole", "half", "quarter"};
}

QStringList roundingCodes() {
    return {"floor", "truncate", "round"};
}

BetRamp parseRamp(const QString& text) {
    const QStringList items = itemsOf(text);
    if (items.first().isEmpty() || items.first().contains(u':')) {
        throw InputError(CountingText::tr("A ramp begins with the bet for the lowest counts, as in \"5,2:10,4:40\"."));
    }
    BetRamp ramp{.base = betIn(items.first())};
    for (const QString& step : items.mid(1)) {
        addStep(ramp, step);
    }
    if (ramp.base == 0 && std::ranges::all_of(ramp.steps, [](const auto& step) { return step.second == 0; })) {
        throw InputError(CountingText::tr("The ramp %1 never bets.").arg(quoted(text)));
    }
    return ramp;
}

QString codeOf(const BetRamp& ramp) {
    QString text = QString::number(ramp.base);
    for (const auto& [count, bet] : ramp.steps) {
        text += QString(",%1:%2").arg(count).arg(bet);
    }
    return text;
}

} // namespace holecard
