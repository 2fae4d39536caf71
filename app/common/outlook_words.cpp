#include "common/outlook_words.h"

#include "common/odds_words.h"

#include "common/counting_words.h"
#include "common/punctuation.h"
#include <QCoreApplication>

namespace holecard {
namespace {

struct OutlookWords {
    Q_DECLARE_TR_FUNCTIONS(OutlookWords)
};

QString ifWinning(std::optional<double> figure, int decimals) {
    return figure ? amountText(*figure, decimals) : OutlookWords::tr("only if profitable");
}

} // namespace

QString caveatOn(const Outlook& outlook, const std::optional<BetSizing>& sizing) {
    if (outlook.needsMoreRounds()) {
        return OutlookWords::tr("It takes more rounds to tell whether this wins or loses.");
    }
    if (sizing && sizing->risk && sizing->bankroll && outlook.mean > 0 &&
        outlook.riskOfRuin(*sizing->bankroll) > *sizing->risk) {
        return OutlookWords::tr("No ramp keeps the risk so low with this bankroll. This one is the safest.");
    }
    return sizing && outlook.mean < 0
               ? OutlookWords::tr("The count's edge is too small here for this bet spread or this bankroll.")
               : QString();
}

QString caveatOn(const Simulation& simulation, const Rules& rules) {
    const Counter counter(simulation.counting.value_or(CountingMethod()), stockOf(rules));
    const int fresh = counter.count(counter.start(), stockOf(rules).size());
    return fresh < simulation.backCounting.walk
               ? OutlookWords::tr("A fresh shoe counts %1, so most shoes are left after one round.")
                     .arg(countText(fresh))
               : QString();
}

QString describe(const BackCounting& habit) {
    QStringList parts;
    if (habit.enter > -largestCount) {
        parts << OutlookWords::tr("Sit down from %1, and get up below %2.")
                     .arg(countText(habit.enter), countText(habit.leave));
    }
    if (habit.walk > -largestCount) {
        parts << OutlookWords::tr("Leave for a fresh shoe below %1. Rounds lost each time: %2.")
                     .arg(countText(habit.walk))
                     .arg(habit.roundsToWalk);
    }
    return sentences(parts);
}

QList<NamedFigure> figuresOf(const Outlook& outlook, const Means& means) {
    const double roundsPerHour = means.roundsPerHour;
    const auto gainIn = [&](double rounds, int decimals) -> QString {
        return signedAmountText(rounds * outlook.mean, decimals) + " ± " +
               amountText(rounds * outlook.standardError, decimals);
    };
    QList<NamedFigure> figures{
        {OutlookWords::tr("Gain in an hour (%1 rounds)").arg(amountText(roundsPerHour, 0)), gainIn(roundsPerHour, 3)},
        {OutlookWords::tr("SCORE"), ifWinning(outlook.score(), 1)},
        {OutlookWords::tr("N0 (rounds to the long run)"), ifWinning(outlook.n0(), 0)}};
    if (means.bankroll) {
        figures.append({OutlookWords::tr("Risk of ruin with %1").arg(amountText(*means.bankroll, 0)),
                        percentText(outlook.riskOfRuin(*means.bankroll), 2)});
    }
    if (outlook.played < 1 - 1e-9) {
        figures.append({OutlookWords::tr("Share of rounds played"), percentText(outlook.played, 1)});
    }
    figures.append({{OutlookWords::tr("Average bet"), amountText(outlook.averageBet)},
                    {OutlookWords::tr("Bankroll for a %1 risk of ruin").arg(percentText(usualRisk)),
                     ifWinning(outlook.bankrollFor(usualRisk), 0)},
                    {OutlookWords::tr("Standard deviation of a round"), amountText(outlook.deviation, 3)},
                    {OutlookWords::tr("Gain in a round"), gainIn(1, 5)},
                    {OutlookWords::tr("Gain in 100 rounds"), gainIn(100, 3)},
                    {OutlookWords::tr("Rounds"), amountText(static_cast<double>(outlook.rounds), 0)}});
    if (means.trip) {
        const auto& [hours, money, goal] = *means.trip;
        figures.prepend({OutlookWords::tr("Risk of losing %1 in %2 h").arg(amountText(money, 0), amountText(hours, 0)),
                         percentText(outlook.riskOfATrip(hours * roundsPerHour, money), 2)});
        if (goal) {
            figures.insert(1, {OutlookWords::tr("Chance of gaining %1 first").arg(amountText(*goal, 0)),
                               percentText(outlook.chanceOfGaining(*goal, hours * roundsPerHour, money), 2)});
        }
    }
    return figures;
}

} // namespace holecard
