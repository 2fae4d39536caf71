#include "common/odds_words.h"

#include "formats/odds_json.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace holecard {
namespace {

struct OddsWords {
    Q_DECLARE_TR_FUNCTIONS(OddsWords)
};

QString tooManyText(CardKind kind, const Situation& situation) {
    const auto named = std::ranges::count(situation.hand, kind, [](Card card) { return kindOf(card.rank); }) +
                       std::ranges::count(situation.dealersCards(), kind, [](Card card) { return kindOf(card.rank); });
    return OddsWords::tr(
               "The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.")
        .arg(named + qint64{situation.unseen.counts.at(kind)})
        .arg(codeOfKind(kind))
        .arg(situation.rules.decks.value_or(0))
        .arg(Unseen::fullShoe(stockOf(situation.rules)).counts.at(kind));
}

} // namespace

QString percentText(double share, int decimals) {
    return OddsWords::tr("%1%").arg(amountText(100 * share, decimals));
}

QString amountText(double amount, int decimals) {
    return QLocale().toString(amount, 'f', decimals);
}

QString signedAmountText(double amount, int decimals) {
    const QString size = amountText(std::abs(amount), decimals);
    if (size == amountText(0, decimals)) {
        return amountText(0, decimals);
    }
    return QChar(amount > 0 ? u'+' : u'−') + size;
}

QList<DealerEnding> endingsOf(const DealerOdds& odds) {
    QList<DealerEnding> endings;
    for (const double chance : odds.totals) {
        endings << DealerEnding{.name = QString::number(lowestStandingTotal + endings.size()), .chance = chance};
    }
    if (odds.blackjack > 0) {
        endings << DealerEnding{.name = OddsWords::tr("Blackjack"), .chance = odds.blackjack};
    }
    if (odds.twentyTwo > 0) {
        endings << DealerEnding{.name = "22", .chance = odds.twentyTwo};
    }
    endings << DealerEnding{.name = OddsWords::tr("Bust"), .chance = odds.bust - odds.twentyTwo, .isBust = true};
    return endings;
}

QString problemText(const SituationProblem& problem, const Situation& situation) {
    switch (problem.fault) {
    case SituationFault::ShortHand: return OddsWords::tr("A hand has two cards or more, as in --hand \"T 6\".");
    case SituationFault::Bust:
        return OddsWords::tr("The hand is bust, with %1.").arg(totalOf(situation.hand, situation.rules.softAces).value);
    case SituationFault::PastCharlie:
        return OddsWords::tr("The hand would have stopped as a Charlie at %1 cards.").arg(situation.rules.charlie);
    case SituationFault::NegativeCount:
        return OddsWords::tr("The count of unseen %1 is negative.").arg(codeOfKind(problem.kind));
    case SituationFault::TooManyOfAKind: return tooManyText(problem.kind, situation);
    case SituationFault::CountsOfInfiniteDecks:
        return OddsWords::tr("Infinite decks never change, so --unseen cannot be given for them.");
    case SituationFault::TooFewCards:
        return OddsWords::tr("There are too few unseen cards. They must be enough for one to the player, and for the "
                             "dealer to reach 17 after it.");
    case SituationFault::CertainBlackjack:
        return situation.exposed
                   ? OddsWords::tr("The dealer shows a blackjack, which ends the round at once.")
                   : OddsWords::tr(
                         "Every unseen card gives the dealer a blackjack, so the peek would have ended the round.");
    }
    return {};
}

} // namespace holecard
