#include "common/outlook_words.h"

#include "common/odds_words.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct OutlookWords {
    Q_DECLARE_TR_FUNCTIONS(OutlookWords)
};

QString ifWinning(std::optional<double> figure, int decimals) {
    return figure ? amountText(*figure, decimals) : OutlookWords::tr("only if it wins");
}

} // namespace

QString caveatOn(const Outlook& outlook, bool suggested) {
    if (outlook.needsMoreRounds()) {
        return OutlookWords::tr("It takes more rounds to tell whether this wins or loses.");
    }
    return suggested && outlook.mean < 0
               ? OutlookWords::tr("The count gives too little edge here for so small a spread, or so small a bankroll.")
               : QString();
}

QList<NamedFigure> figuresOf(const Outlook& outlook, double roundsPerHour, std::optional<double> bankroll) {
    const auto gainIn = [&](double rounds, int decimals) -> QString {
        return signedAmountText(rounds * outlook.mean, decimals) + " ± " +
               amountText(rounds * outlook.standardError, decimals);
    };
    QList<NamedFigure> figures{
        {OutlookWords::tr("Rounds"), amountText(static_cast<double>(outlook.rounds), 0)},
        {OutlookWords::tr("Average bet"), amountText(outlook.averageBet)},
        {OutlookWords::tr("Gain in a round"), gainIn(1, 5)},
        {OutlookWords::tr("Gain in 100 rounds"), gainIn(100, 3)},
        {OutlookWords::tr("Gain in an hour (%1 rounds)").arg(amountText(roundsPerHour, 0)), gainIn(roundsPerHour, 3)},
        {OutlookWords::tr("Standard deviation of a round"), amountText(outlook.deviation, 3)},
        {OutlookWords::tr("N0 (rounds to the long run)"), ifWinning(outlook.n0(), 0)},
        {OutlookWords::tr("SCORE"), ifWinning(outlook.score(), 1)},
        {OutlookWords::tr("Bankroll for a %1 risk of ruin").arg(percentText(usualRisk)),
         ifWinning(outlook.bankrollFor(usualRisk), 0)}};
    if (outlook.played < 1 - 1e-9) {
        figures.insert(1, {OutlookWords::tr("Share of rounds played"), percentText(outlook.played, 1)});
    }
    if (bankroll) {
        figures.append({OutlookWords::tr("Risk of ruin with %1").arg(amountText(*bankroll, 0)),
                        percentText(outlook.riskOfRuin(*bankroll), 2)});
    }
    return figures;
}

} // namespace holecard
