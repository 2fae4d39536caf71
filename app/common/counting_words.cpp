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

/// " + 4" or " − 4", from halves. Empty for 0.
QString termText(int halves) {
    return halves == 0 ? QString() : (halves > 0 ? " + " : " − ") + QLocale().toString(std::abs(halves) / 2.0);
}

QString lessPivot(const QString& running, int pivot) {
    return pivot == 0 ? running : QString(u'(' + running + termText(-pivot) + u')');
}

} // namespace

QString nameOf(const Tags& tags) {
    const QString published = publishedNameOf(tags);
    return published.isEmpty() ? CountingWords::tr("Own tags") : published;
}

QString nameOfCount(const CountingMethod& method) {
    return method.hasTrueCount() ? CountingWords::tr("True count") : CountingWords::tr("Running count");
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

QString divisionText(const CountingMethod& method, int pivot, const CountReading& reading) {
    const int imbalance = method.tags.imbalance();
    const QString sum = lessPivot(runningCountText(reading.running), pivot);
    const QString quotient = signedAmountText((reading.running - pivot) / 2.0 / reading.decksLeft);
    if (imbalance != 0) {
        return CountingWords::tr("%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.")
            .arg(sum, decksText(reading.decksLeft), quotient, runningCountText(imbalance), countText(reading.forPlays));
    }
    return CountingWords::tr("%1 ÷ %2 decks is %3, so the true count is %4.")
        .arg(sum, decksText(reading.decksLeft), quotient, countText(reading.forPlays));
}

std::optional<double> typedNumber(const QString& text) {
    const std::optional<double> number = numberIn(text, Notation::Local).value;
    return number && std::isfinite(*number) ? number : std::nullopt;
}

QString describe(const Tags& tags) {
    std::map<int, QStringList, std::greater<>> kindsByTag;
    for (const CardKind kind : kindsInChartOrder) {
        const bool goesByColour = kind == kindOf(Rank::Seven) && tags.redSevens != 0;
        kindsByTag[tags.halves.at(kind) + (goesByColour ? tags.redSevens : 0)]
            << (goesByColour ? CountingWords::tr("red 7") : nameOfKind(kind));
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

QString betText(const RampStep& step) {
    if (step.bet == 0) {
        return CountingWords::tr("sit out");
    }
    return (step.hands > 1 ? QString("%1\u00a0×\u00a0").arg(step.hands) : QString()) + amountText(step.bet, 0);
}

QString describe(const IndexPlay& play, const Chart& chart) {
    return CountingWords::tr("%1: %2", "a hand, and what to do").arg(handOf(play, chart), ruleOf(play));
}

QString describe(const BetRamp& ramp) {
    const std::vector<RampStep> all = ramp.allSteps();
    QStringList steps;
    for (const RampStep& step : std::span(all).subspan(1)) {
        steps << CountingWords::tr("%1 from %2", "a bet, and a count").arg(betText(step), countText(step.from));
    }
    return steps.isEmpty() ? CountingWords::tr("%1, flat").arg(betText(all.front()))
                           : CountingWords::tr("%1, then %2").arg(betText(all.front()), listed(steps));
}

QString howToCount(const CountingMethod& method, const Stock& stock) {
    const Counter counter(method, stock);
    QStringList parts{CountingWords::tr("Start from %1.").arg(runningCountText(counter.start()))};
    const int imbalance = method.tags.imbalance();
    if (!method.hasTrueCount()) {
        parts << CountingWords::tr("Bets and plays go by the running count as it is.");
    } else if (counter.pivot() == 0 && imbalance == 0) {
        parts << CountingWords::tr("Divide by the decks left for the true count.");
    } else {
        parts << CountingWords::tr("The true count is %1 ÷ decks left%2.", "%2 is such as \" + 4\", or nothing")
                     .arg(lessPivot(CountingWords::tr("running count"), counter.pivot()), termText(imbalance));
    }
    if (method.weightOfAnAce() != 0) {
        parts << CountingWords::tr("For bets, first add %1 for each ace left beyond the usual four per deck.")
                     .arg(runningCountText(method.weightOfAnAce()));
    } else if (method.countsAcesAside) {
        parts << CountingWords::tr("These tags count an ace as a ten, so a side count changes no bet.");
    }
    return sentences(parts);
}

QString betsText(const std::vector<int>& bets) {
    QStringList amounts;
    for (const int bet : bets) {
        amounts << amountText(bet, 0);
    }
    return bets.empty() ? betText({}) : amounts.join(" + ");
}

QStringList linesOf(const CountReading& reading, const CountingMethod& method) {
    QStringList lines{CountingWords::tr("%1 running %2").arg(nameOf(method.tags), runningCountText(reading.running))};
    if (method.hasTrueCount()) {
        lines << CountingWords::tr("Decks left %1").arg(decksText(reading.decksLeft))
              << CountingWords::tr("True count %1").arg(countText(reading.forPlays));
    }
    if (method.countsAcesAside) {
        lines << CountingWords::tr("Aces seen %1").arg(reading.acesSeen)
              << CountingWords::tr("For bets %1").arg(countText(reading.forBets));
    }
    return lines;
}

QString wrongBetText(const RampStep& wanted, const std::vector<int>& bets) {
    const QString placed = bets.empty() ? "0" : betsText(bets);
    return wanted.bet == 0 ? CountingWords::tr("At a count of %1 your ramp sits out, and you bet %2.")
                                 .arg(countText(wanted.from), placed)
                           : CountingWords::tr("At a count of %1 your ramp bets %2, and you bet %3.")
                                 .arg(countText(wanted.from), betText(wanted), placed);
}

QString rampsBetText(const RampStep& step) {
    return CountingWords::tr("Your ramp: %1").arg(betText(step));
}

} // namespace holecard
