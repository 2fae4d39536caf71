#include "common/system_words.h"

#include "common/odds_words.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct SystemWords {
    Q_DECLARE_TR_FUNCTIONS(SystemWords)
};

} // namespace

QList<NamedFigure> figuresOf(const SystemMeasures& measures) {
    return {{SystemWords::tr("Betting correlation"), amountText(measures.bettingCorrelation)},
            {SystemWords::tr("Playing efficiency"), amountText(measures.playingEfficiency)},
            {SystemWords::tr("Insurance correlation"), amountText(measures.insuranceCorrelation)}};
}

QString effectText(double effect) {
    return signedAmountText(100 * effect);
}

QString meaningOfEffects() {
    return SystemWords::tr("Effects of removal: what you gain, in percent, when that card leaves one deck.");
}

} // namespace holecard
