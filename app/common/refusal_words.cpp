#include "common/refusal_words.h"

#include "common/round_words.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct RefusalWords {
    Q_DECLARE_TR_FUNCTIONS(RefusalWords)
};

QString reasonText(const Refusal& refusal, const TableView& table) {
    const Rules& rules = table.rules;
    const QString minimum = chipsText(Money::chips(rules.minBet));
    const QString maximum = chipsText(Money::chips(rules.maxBet));
    const Range doubling = doublingTotals(rules).value_or(Range());

    switch (refusal.reason) {
    case RefusalReason::InvalidSetup: return RefusalWords::tr("That game cannot be set up.");
    case RefusalReason::GameOver: return RefusalWords::tr("The game is over.");
    case RefusalReason::NoRound: return RefusalWords::tr("No hand is in play. Deal first.");
    case RefusalReason::RoundInProgress: return RefusalWords::tr("This round must be finished first.");
    case RefusalReason::InsurancePending:
        return table.offer && table.offer->evenMoney ? RefusalWords::tr("Take or decline even money first.")
                                                     : RefusalWords::tr("Take or decline insurance first.");
    case RefusalReason::InsuranceNotOffered: return RefusalWords::tr("Insurance is not on offer now.");
    case RefusalReason::WrongBetCount:
        return RefusalWords::tr("Give one bet for each seat (%1 here).").arg(table.seats.size());
    case RefusalReason::NoBet: return RefusalWords::tr("There is no bet. The minimum is %1.").arg(minimum);
    case RefusalReason::BetNotWhole:
        return RefusalWords::tr("A bet is a whole number from %1 to %2.").arg(minimum, maximum);
    case RefusalReason::BetTooLow: return RefusalWords::tr("That bet is too low. The minimum is %1.").arg(minimum);
    case RefusalReason::BetTooHigh: return RefusalWords::tr("That bet is too high. The maximum is %1.").arg(maximum);
    case RefusalReason::BetBeyondBankroll:
        return RefusalWords::tr("That is more than the bankroll of %1.")
            .arg(chipsText(table.playerAt(refusal.seat.value_or(0)).bankroll));
    case RefusalReason::NoDoubling: return RefusalWords::tr("This table has no doubling.");
    case RefusalReason::NoSplitting: return RefusalWords::tr("This table has no splitting.");
    case RefusalReason::NoSurrender: return RefusalWords::tr("This table has no surrender.");
    case RefusalReason::NotTwoCards: return RefusalWords::tr("That can be done only on a hand's first two cards.");
    case RefusalReason::TotalNotDoubled:
        return RefusalWords::tr("Only a hard total of %1 to %2 can be doubled here.")
            .arg(doubling.lowest)
            .arg(doubling.highest);
    case RefusalReason::NoDoubleAfterSplit: return RefusalWords::tr("A split hand cannot be doubled here.");
    case RefusalReason::NotAPair: return RefusalWords::tr("Only two cards of equal value can be split.");
    case RefusalReason::TooManyHands:
        return RefusalWords::tr("A seat can have at most %n hands here.", nullptr, rules.maxHands);
    case RefusalReason::NoResplitAces: return RefusalWords::tr("Split aces cannot be split again here.");
    case RefusalReason::SplitAcesStand: return RefusalWords::tr("Split aces get one card each here.");
    case RefusalReason::NoSurrenderAfterSplit: return RefusalWords::tr("A split hand cannot be surrendered.");
    case RefusalReason::NotEnoughChips: return RefusalWords::tr("There are not enough chips for the extra bet.");
    }
    return {};
}

} // namespace

QString refusalText(const Refusal& refusal, const TableView& table) {
    if (refusal.seat && table.seats.size() > 1) {
        return RefusalWords::tr("%1, seat %2: %3")
            .arg(nameOf(table.playerAt(*refusal.seat)), QString::number(*refusal.seat + 1), reasonText(refusal, table));
    }
    return reasonText(refusal, table);
}

} // namespace holecard
