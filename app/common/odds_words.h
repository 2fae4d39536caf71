#pragma once

#include "odds/analysis.h"

#include <QList>
#include <QString>

// What both programs say about odds.

namespace holecard {

/// In the person's number format.
QString percentText(double share, int decimals = 0);
QString amountText(double amount, int decimals = 2);
/// With "+" or a true minus sign, unless it shows as 0.
QString signedAmountText(double amount, int decimals = 2);

struct DealerEnding {
    QString name;
    double chance = 0;
    bool isBust = false;
};
/// 17 to 21, a blackjack if there can be one, a 22 if it pushes, and any other bust.
QList<DealerEnding> endingsOf(const DealerOdds& odds);

QString problemText(const SituationProblem& problem, const Situation& situation);

} // namespace holecard
