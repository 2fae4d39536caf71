#include "common/counting_words.h"

#include "common/chart_words.h"
#include "common/odds_words.h"
#include "common/round_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct CountingWords {
    Q_DECLARE_TR_FUNCTIONS(CountingWords)
};

QString betText(int bet) {
    return bet == 0 ? CountingWords::tr("sit out") : amountText(bet, 0);
}

} // namespace

QString nameOf(const Tags& tags) {
    constexpr std::array<const char*, countingSystems.size()> names{"Hi-Lo",    "KO",  "Hi-Opt I",   "Hi-Opt II",
                                                                    "Omega II", "Zen", "Wong Halves"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (countingSystems.at(index).tags == tags) {
            return names.at(index);
        }
    }
    return CountingWords::tr("Own tags");
}

QString nameOfCount(const Tags& tags) {
    return tags.imbalance() == 0 ? CountingWords::tr("True count") : CountingWords::tr("Running count");
}

QString countText(int count) {
    return signedAmountText(count, 0);
}

QString describe(const IndexPlay& play) {
    const QString text = play.rising ? CountingWords::tr("%1: %2 from %3 up") : CountingWords::tr("%1: %2 below %3");
    return text.arg(play.cell ? nameOf(*play.cell) : CountingWords::tr("Against an ace"), nameOf(play.action),
                    countText(play.index));
}

QString describe(const BetRamp& ramp) {
    QStringList steps;
    for (const auto& [count, bet] : ramp.steps) {
        steps << CountingWords::tr("%1 from %2", "a bet, and a count").arg(betText(bet), countText(count));
    }
    return steps.isEmpty() ? CountingWords::tr("%1, flat").arg(betText(ramp.base))
                           : CountingWords::tr("%1, then %2").arg(betText(ramp.base), steps.join(", "));
}

} // namespace holecard
