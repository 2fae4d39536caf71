#include "common/round_words.h"

#include "formats/number_text.h"
#include "game/legality.h"
#include "game/payoff.h"
#include "game/settlement.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <numeric>

namespace holecard {
namespace {

struct RoundWords {
    Q_DECLARE_TR_FUNCTIONS(RoundWords)
};

QString nameOf(Outcome outcome, bool doubled = false) {
    switch (outcome) {
    case Outcome::EvenMoney: return RoundWords::tr("Even money");
    case Outcome::Surrender: return doubled ? RoundWords::tr("Rescued") : RoundWords::tr("Surrender", "outcome");
    case Outcome::Bust: return RoundWords::tr("Bust");
    case Outcome::Push: return RoundWords::tr("Push");
    case Outcome::Blackjack: return RoundWords::tr("Blackjack");
    case Outcome::Lose: return RoundWords::tr("Lose");
    case Outcome::Charlie: return RoundWords::tr("Charlie");
    case Outcome::Win: return RoundWords::tr("Win");
    }
    return {};
}

QString comparisonText(const TableView& table, const HandView& hand, Outcome outcome) {
    const int mine = hand.total.value;
    const int dealers = table.dealer.total.value;
    if (outcome == Outcome::Win && mine == bestTotal && dealers == bestTotal && table.rules.player21Wins) {
        return RoundWords::tr("21 always wins");
    }
    if (table.dealer.blackjack) {
        return hand.blackjack ? RoundWords::tr("Both have blackjack") : RoundWords::tr("Dealer has blackjack");
    }
    if (table.dealer.total.isBust()) {
        return outcome == Outcome::Push ? RoundWords::tr("Dealer's 22 pushes") : RoundWords::tr("Dealer busts");
    }
    if (mine > dealers) {
        return RoundWords::tr("%1 beats %2").arg(mine).arg(dealers);
    }
    if (mine < dealers) {
        return RoundWords::tr("%1 loses to %2").arg(mine).arg(dealers);
    }
    if (outcome == Outcome::Push) {
        return RoundWords::tr("Both have %1").arg(mine);
    }
    return outcome == Outcome::Win ? RoundWords::tr("Players win ties") : RoundWords::tr("Dealer wins ties");
}

QString bonusOf(const std::vector<Card>& cards) {
    QString ranks = cards.front().rank == cards.back().rank ? "7-7-7" : "6-7-8";
    switch (trioOf(cards)) {
    case Trio::Mixed: return ranks;
    case Trio::Suited: return RoundWords::tr("%1 in one suit").arg(ranks);
    case Trio::Spades: return RoundWords::tr("%1 in spades").arg(ranks);
    case Trio::None: break;
    }
    return RoundWords::tr("21 in %1 cards", "five or more").arg(cards.size());
}

// From the hand alone, since the rules may have changed while it still lies on the table.
QString reasonFor(const TableView& table, const HandView& hand, HandResult result) {
    const std::int64_t unit = std::gcd(result.net.inCents(), hand.bet.inCents());
    switch (result.outcome) {
    case Outcome::EvenMoney: return RoundWords::tr("Blackjack paid 1 to 1");
    case Outcome::Surrender: return unit > 0 ? RoundWords::tr("Half the bet back") : RoundWords::tr("Given up");
    case Outcome::Bust: return RoundWords::tr("%1 is over 21").arg(hand.total.value);
    case Outcome::Blackjack:
        return unit > 0
                   ? RoundWords::tr("Pays %1 to %2").arg(result.net.inCents() / unit).arg(hand.bet.inCents() / unit)
                   : RoundWords::tr("21 in two cards");
    case Outcome::Charlie: return RoundWords::tr("%n cards, no bust", nullptr, static_cast<int>(hand.cards.size()));
    case Outcome::Win:
        if (result.net > hand.bet + hand.free) {
            const std::int64_t stake = (hand.bet + hand.free).inCents();
            const std::int64_t part = std::gcd(result.net.inCents(), stake);
            return RoundWords::tr("%1 pays %2 to %3", "a bonus")
                .arg(bonusOf(hand.cards))
                .arg(result.net.inCents() / part)
                .arg(stake / part);
        }
        break;
    case Outcome::Push:
    case Outcome::Lose: break;
    }
    return comparisonText(table, hand, result.outcome);
}

std::optional<Outcome> apparentOutcome(const Rules& rules, const HandView& hand) {
    if (hand.tookEvenMoney) {
        return Outcome::EvenMoney;
    }
    if (hand.surrendered) {
        return Outcome::Surrender;
    }
    if (hand.total.isBust()) {
        return Outcome::Bust;
    }
    if (hand.blackjack) {
        return Outcome::Blackjack;
    }
    return isCharlie(rules, hand.total.value, static_cast<int>(hand.cards.size())) ? std::optional(Outcome::Charlie)
                                                                                   : std::nullopt;
}

/// Play goes on after a peek only if it found nothing.
bool peekFoundNothing(const TableView& table) {
    return (table.phase == Phase::Playing || table.phase == Phase::Swap) && table.turn && !table.dealer.cards.empty() &&
           peeksUnder(table.rules, table.dealer.cards.front().rank);
}

bool isBlackjackRuledOut(const TableView& table) {
    return peekFoundNothing(table) || (table.dealer.cards.size() > 1 && !table.dealer.blackjack);
}

} // namespace

QString chipsText(Money amount) {
    const QString digits = QLocale().toString(std::abs(amount.inChips()), 'f', amount.isWhole() ? 0 : 2);
    return amount < Money() ? u'−' + digits : digits;
}

std::optional<Money> typedChips(const QString& typed) {
    return numberIn(typed, Notation::Local).money();
}

QString signedChipsText(Money amount) {
    return amount.isPositive() ? u'+' + chipsText(amount) : chipsText(amount);
}

QString shownName(const QString& name) {
    return name == defaultName ? RoundWords::tr("Player", "the name of someone who has given none") : name;
}

QString nameOf(const PlayerView& player) {
    return shownName(QString::fromStdString(player.name));
}

QString totalText(Total total, bool mayChange) {
    if (total.soft && mayChange && total.value < bestTotal) {
        return RoundWords::tr("%1 / %2", "a soft total").arg(total.value - softAceBonus).arg(total.value);
    }
    return QString::number(total.value);
}

QString totalText(const TableView& table, HandPosition position) {
    const HandView& hand = table.seats.at(position.seat).hands.at(position.hand);
    return hand.faceDown > 0 ? QString() : totalText(hand.total, !hand.result && !hand.doubled);
}

QString dealerTotalText(const TableView& table) {
    return totalText(table.dealer.total, table.isInRound() && dealerMustDraw(table.rules, table.dealer.total));
}

Verdict verdictOn(const TableView& table, const HandView& hand) {
    if (!hand.result) {
        const std::optional<Outcome> outcome = apparentOutcome(table.rules, hand);
        return {.headline = outcome ? nameOf(*outcome, hand.doubled) : QString()};
    }
    const auto [outcome, net] = *hand.result;
    const bool lostForFree =
        net.isZero() && hand.free.isPositive() && (outcome == Outcome::Lose || outcome == Outcome::Bust);
    const QString name = nameOf(outcome, hand.doubled);
    if (lostForFree) {
        return {.headline = RoundWords::tr("%1 %2", "outcome and amount").arg(name, chipsText(net)),
                .reason = RoundWords::tr("The house paid for this bet")};
    }
    return {.headline =
                net.isZero() ? name : RoundWords::tr("%1 %2", "outcome and amount").arg(name, signedChipsText(net)),
            .reason = reasonFor(table, hand, *hand.result)};
}

QString briefVerdictOn(const TableView& table, const HandView& hand) {
    return hand.result && !hand.result->net.isZero() ? signedChipsText(hand.result->net)
                                                     : verdictOn(table, hand).headline;
}

QString dealerVerdict(const TableView& table) {
    const DealerView& dealer = table.dealer;
    if (dealer.blackjack) {
        return nameOf(Outcome::Blackjack);
    }
    if (peekFoundNothing(table)) {
        return RoundWords::tr("No blackjack");
    }
    if (table.rules.dealer22Pushes && dealer.total.value == bestTotal + 1) {
        return RoundWords::tr("Dealer's 22 pushes");
    }
    return dealer.total.isBust() ? RoundWords::tr("Dealer busts") : QString();
}

QString insuranceText(const SeatView& seat) {
    if (seat.insurance.isZero()) {
        return {};
    }
    return seat.insuranceNet ? RoundWords::tr("Insurance %1").arg(signedChipsText(*seat.insuranceNet))
                             : RoundWords::tr("Insured %1").arg(chipsText(seat.insurance));
}

QString insuranceText(const TableView& table, std::size_t seat) {
    return insuranceText({.insurance = table.seats.at(seat).insurance, .insuranceNet = knownInsuranceNet(table, seat)});
}

std::optional<Money> knownInsuranceNet(const TableView& table, std::size_t seat) {
    const SeatView& view = table.seats.at(seat);
    return !view.insuranceNet && isBlackjackRuledOut(table) ? settleInsurance(view.insurance, table.dealer)
                                                            : view.insuranceNet;
}

bool losesInsurance(const TableView& before, const TableView& after) {
    return before.isInRound() && !isBlackjackRuledOut(before) && isBlackjackRuledOut(after) &&
           std::ranges::any_of(after.seats, &Money::isPositive, &SeatView::insurance);
}

QString offerQuestion(const InsuranceOffer& offer) {
    const QString question = offer.evenMoney
                                 ? RoundWords::tr("Take even money? You win %1, whatever the dealer has.")
                                 : RoundWords::tr("Insure for %1? It pays 2 to 1 if the dealer has blackjack.");
    return question.arg(chipsText(offer.amount));
}

QString recordText(const Record& record) {
    return RoundWords::tr("Won %L1 · Pushed %L2 · Lost %L3").arg(record.won).arg(record.pushed).arg(record.lost);
}

} // namespace holecard
