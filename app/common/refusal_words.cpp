#include "common/refusal_words.h"

#include "cards/shoe.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/table_json.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct RefusalWords {
    Q_DECLARE_TR_FUNCTIONS(RefusalWords)
};

QString offersText(const Rules& rules) {
    QStringList names;
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        names << codeOf(bet);
    }
    return names.isEmpty()
               ? RefusalWords::tr("This table has no side bets.")
               : RefusalWords::tr("That side bet is not offered here. The table has: %1.").arg(listed(names));
}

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
        return (rules.swap ? RefusalWords::tr("For two hands, that is more than the bankroll of %1.")
                           : RefusalWords::tr("That is more than the bankroll of %1."))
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
    case RefusalReason::MatchInProgress: return RefusalWords::tr("Nobody can join, leave or buy chips during a match.");
    case RefusalReason::NoMatch: return RefusalWords::tr("This game is not a match against the bank.");
    case RefusalReason::BadPurchase:
        return RefusalWords::tr("Chips can be bought up to a bankroll of %1.").arg(chipsText(largestStartingBankroll));
    case RefusalReason::SurrenderPending:
        return RefusalWords::tr("Surrender or decline first, before the dealer peeks.");
    case RefusalReason::SwapPending: return RefusalWords::tr("Swap or keep the cards first.");
    case RefusalReason::SwapNotOffered: return RefusalWords::tr("A swap is not on offer now.");
    case RefusalReason::DoubledHandStands: return RefusalWords::tr("A doubled hand cannot hit.");
    case RefusalReason::NoRedouble: return RefusalWords::tr("This hand cannot be doubled again.");
    case RefusalReason::NoRescue: return RefusalWords::tr("A doubled hand cannot be given up here.");
    case RefusalReason::NoSurrenderAgainstAce: return RefusalWords::tr("There is no surrender against an ace here.");
    case RefusalReason::SurrenderDeclined:
        return RefusalWords::tr("The time to surrender was before the dealer peeked.");
    case RefusalReason::SideBetNotOffered: return offersText(rules);
    case RefusalReason::SideBetNotWhole:
        return RefusalWords::tr("A side bet is a whole number from 1 to %L1, or 0 for none.").arg(rules.maxSideBet);
    case RefusalReason::SideBetTooHigh:
        return RefusalWords::tr("That side bet is too high. The maximum is %L1.").arg(rules.maxSideBet);
    case RefusalReason::SideBetBeyondBankroll:
        return RefusalWords::tr("With the side bets, that is more than the bankroll of %1.")
            .arg(chipsText(table.playerAt(refusal.seat.value_or(0)).bankroll));
    }
    return {};
}

QString missingCardText(const GameSetup& setup) {
    const CardRequest missing = firstMissingCard(setup.topCards, stockOf(setup.rules)).value_or(CardRequest());
    const int copies = stockOf(setup.rules).copiesOf(missing.rank) * (missing.suit ? 1 : suitCount);
    return RefusalWords::tr("There are more copies of %1 than the shoe holds (%2).")
        .arg(quoted(codeOf(missing)), QString::number(copies));
}

} // namespace

QString setupProblemText(const SetupProblem& problem, const GameSetup& setup) {
    const PlayerSetup player = problem.player < setup.players.size() ? setup.players[problem.player] : PlayerSetup();
    const QString name = quoted(player.name);
    switch (problem.fault) {
    case SetupFault::SeatCount: return RefusalWords::tr("A table has 1 to %1 seats.").arg(mostSeats);
    case SetupFault::SeatsOfOnePlayer:
        return RefusalWords::tr("%1 has too many seats. A player may hold up to %2.")
            .arg(name, QString::number(mostSeatsOfOnePlayer));
    case SetupFault::EmptyName: return RefusalWords::tr("A player has no name.");
    case SetupFault::LongName:
        return RefusalWords::tr("The name %1 is too long. The limit is %2 characters.")
            .arg(name, QString::number(longestName));
    case SetupFault::ControlInName:
        return RefusalWords::
            tr("The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.")
                .arg(name);
    case SetupFault::RepeatedName: return RefusalWords::tr("There are two players named %1.").arg(name);
    case SetupFault::BankrollOutOfRange: return badBankrollText(player.name, chipsText(player.bankroll));
    case SetupFault::TooManyTopCards:
        return RefusalWords::tr("There are too many cards. The limit is %1.").arg(mostTopCards);
    case SetupFault::MissingTopCard: return missingCardText(setup);
    case SetupFault::InvalidRules:
    case SetupFault::SpotsCollide: break;
    }
    return RefusalWords::tr("That game cannot be set up.");
}

QString badBankrollText(const QString& name, const QString& typed) {
    return RefusalWords::tr(
               "The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.")
        .arg(quoted(name), quoted(typed), QString::number(largestStartingBankroll.wholeChips()));
}

QString refusalText(const Refusal& refusal, const TableView& table) {
    if (refusal.seat && table.seats.size() > 1) {
        return RefusalWords::tr("%1, seat %2: %3")
            .arg(nameOf(table.playerAt(*refusal.seat)), QString::number(*refusal.seat + 1), reasonText(refusal, table));
    }
    return reasonText(refusal, table);
}

} // namespace holecard
