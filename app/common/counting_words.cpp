#include "common/counting_words.h"

#include "common/chart_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "formats/number_text.h"
#include "formats/tags_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <map>

namespace holecard {
namespace {

struct CountingWords {
    Q_DECLARE_TR_FUNCTIONS(CountingWords)
};

} // namespace

QString nameOf(const Tags& tags) {
    const QString published = publishedNameOf(tags);
    return published.isEmpty() ? CountingWords::tr("Own tags") : published;
}

QString nameOfCount(const Tags& tags) {
    return tags.imbalance() == 0 ? CountingWords::tr("True count") : CountingWords::tr("Running count");
}

QString countText(int count) {
    return signedAmountText(count, 0);
}

QString runningCountText(int halves) {
    return signedAmountText(halves / 2.0, halves % 2 == 0 ? 0 : 1);
}

QString decksText(double decks) {
    return QLocale().toString(std::round(100 * decks) / 100);
}

QString divisionText(int halves, double decks, int trueCount) {
    return CountingWords::tr("%1 ÷ %2 decks is %3, so the true count is %4.")
        .arg(runningCountText(halves), decksText(decks), signedAmountText(halves / 2.0 / decks), countText(trueCount));
}

std::optional<double> typedNumber(const QString& text) {
    const std::optional<double> number = numberIn(text, Notation::Local).value;
    return number && std::isfinite(*number) ? number : std::nullopt;
}

QString describe(const Tags& tags) {
    std::map<int, QStringList, std::greater<>> kindsByTag;
    for (const CardKind kind : kindsInChartOrder) {
        kindsByTag[tags.halves.at(kind)] << nameOfKind(kind);
    }
    kindsByTag.erase(0);
    QStringList parts;
    for (const auto& [halves, kinds] : kindsByTag) {
        parts << CountingWords::tr("%1 for %2", "a tag, and its cards").arg(runningCountText(halves), listed(kinds));
    }
    return clauses(parts);
}

QString handOf(const IndexPlay& play, const Chart& chart) {
    if (!play.cell) {
        return CountingWords::tr("Against an ace");
    }
    const std::optional<Action> ahead = actionAhead(play, chart);
    if (!ahead) {
        return nameOf(*play.cell);
    }
    return (ahead == Action::Split ? CountingWords::tr("%1, if you may not split")
                                   : CountingWords::tr("%1, if you may not surrender"))
        .arg(nameOf(*play.cell));
}

QString ruleOf(const IndexPlay& play) {
    const QString text = play.rising ? CountingWords::tr("%1 from %2 up") : CountingWords::tr("%1 below %2");
    return text.arg(nameOf(play.action), countText(play.index));
}

QString betText(int bet) {
    return bet == 0 ? CountingWords::tr("sit out") : amountText(bet, 0);
}

QString describe(const IndexPlay& play, const Chart& chart) {
    return CountingWords::tr("%1: %2", "a hand, and what to do").arg(handOf(play, chart), ruleOf(play));
}

QString describe(const BetRamp& ramp) {
    QStringList steps;
    for (const auto& [count, bet] : ramp.steps) {
        steps << CountingWords::tr("%1 from %2", "a bet, and a count").arg(betText(bet), countText(count));
    }
    return steps.isEmpty() ? CountingWords::tr("%1, flat").arg(betText(ramp.base))
                           : CountingWords::tr("%1, then %2").arg(betText(ramp.base), listed(steps));
}

} // namespace holecard
