#include "common/spoken_words.h"

#include "common/choice_words.h"
#include "common/ending_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct Spoken {
    Q_DECLARE_TR_FUNCTIONS(Spoken)
};

/// Makes a sentence of words that stand without a stop on the felt.
QString stopped(const QString& words) {
    return words.isEmpty() ? words : Spoken::tr("%1.", "makes a sentence of a few words").arg(words);
}

QString labelled(const QString& who, const QString& what) {
    return Spoken::tr("%1: %2.", "who, and their cards or their move").arg(who, what);
}

QString totalInWords(Total total, bool mayChange, Totals totals) {
    if (totals == Totals::Hidden) {
        return {};
    }
    return (total.soft && mayChange && total.value < bestTotal ? Spoken::tr("Total soft %1.") : Spoken::tr("Total %1."))
        .arg(total.value);
}

QString ownerOf(const TableView& table, std::size_t seat) {
    const std::size_t player = table.seats.at(seat).player;
    const QString name = nameOf(table.playerAt(seat));
    const auto first = std::ranges::find(table.seats, player, &SeatView::player) - table.seats.begin();
    return std::ranges::count(table.seats, player, &SeatView::player) > 1
               ? Spoken::tr("%1, seat %2").arg(name, QString::number(static_cast<std::ptrdiff_t>(seat) - first + 1))
               : name;
}

QString ownerOf(const TableView& table, HandPosition position) {
    const QString owner = ownerOf(table, position.seat);
    return table.seats.at(position.seat).hands.size() > 1
               ? Spoken::tr("%1, hand %2").arg(owner, QString::number(position.hand + 1))
               : owner;
}

const HandView& handAt(const TableView& table, HandPosition position) {
    return table.seats.at(position.seat).hands.at(position.hand);
}

QString totalInWords(const HandView& hand, Totals totals) {
    return hand.faceDown > 0
               ? QString()
               : totalInWords(hand.total, !hand.result && !hand.doubled, hand.result ? Totals::Told : totals);
}

QString dealersTotal(const TableView& table, Totals totals) {
    return sentences({totalInWords(table.dealer.total, table.isInRound(), table.isInRound() ? totals : Totals::Told),
                      table.turn ? QString() : stopped(dealerVerdict(table))});
}

QString cardInWords(const Event& event, Card card, Totals totals) {
    const TableView& table = event.view;
    if (!event.hand) {
        const QString what = event.kind == EventKind::HoleCardTurned
                                 ? Spoken::tr("The dealer turns over: %1.").arg(spokenName(card))
                                 : labelled(Spoken::tr("Dealer"), spokenName(card));
        return sentences({what, table.dealer.cards.size() > 1 ? dealersTotal(table, totals) : QString()});
    }
    const HandView& hand = handAt(table, *event.hand);
    return sentences({labelled(ownerOf(table, *event.hand), spokenName(card)),
                      hand.cards.size() > 1 ? totalInWords(hand, totals) : QString(),
                      stopped(verdictOn(table, hand).headline)});
}

QString turnInWords(const TableView& table, Totals totals) {
    if (!table.turn || table.dealer.cards.empty() || table.playerAt(table.turn->seat).computer) {
        return {};
    }
    const QString turn = Spoken::tr("Turn: %1.").arg(ownerOf(table, *table.turn));
    if (table.offer) {
        return sentences({turn, offerQuestion(*table.offer)});
    }
    QStringList choices;
    for (const Action action : table.legal) {
        choices << nameOf(action, table);
    }

    if (table.phase == Phase::Swap) {
        const std::size_t seat = table.turn->seat;
        return sentences({Spoken::tr("Turn: %1.").arg(ownerOf(table, seat)), handInWords(table, {.seat = seat}, totals),
                          handInWords(table, {.seat = seat, .hand = 1}, totals), dealerInWords(table, totals),
                          choiceQuestion(table)});
    }
    return sentences({turn, totalInWords(handAt(table, *table.turn), totals),
                      Spoken::tr("The dealer shows: %1.").arg(spokenNames(table.dealer.cards)),
                      choices.isEmpty() ? QString() : Spoken::tr("Choose: %1.").arg(listed(choices))});
}

QStringList bankrollsInWords(const TableView& table) {
    QStringList lines;
    for (const PlayerView& player : table.players) {
        if (table.rules.betting && !player.computer) {
            lines << Spoken::tr("%1: bankroll %2.").arg(nameOf(player), chipsText(player.bankroll));
        }
    }
    if (table.phase == Phase::Over) {
        lines << sentences({stopped(endingOf(table).headline), endingOf(table).reason});
    }
    return lines;
}

QStringList resultsInWords(const TableView& table) {
    QStringList lines;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (std::size_t hand = 0; hand < table.seats[seat].hands.size(); ++hand) {
            const Verdict verdict = verdictOn(table, table.seats[seat].hands[hand]);
            lines << sentences({labelled(ownerOf(table, {.seat = seat, .hand = hand}), verdict.headline),
                                stopped(verdict.reason),
                                hand == 0 ? stopped(insuranceText(table.seats[seat])) : QString()});
        }
    }
    return lines + bankrollsInWords(table);
}

QStringList wholeTableInWords(const TableView& table, Totals totals) {
    if (!table.isInRound()) {
        return QStringList(stopped(listed(tableCaption(table)))) + bankrollsInWords(table);
    }
    QStringList lines{dealerInWords(table, totals)};
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (std::size_t hand = 0; hand < table.seats[seat].hands.size(); ++hand) {
            lines << handInWords(table, {.seat = seat, .hand = hand}, totals);
        }
    }
    return lines << turnInWords(table, totals);
}

QStringList stakesInWords(const TableView& table) {
    QStringList lines;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        for (const HandView& hand : table.seats[seat].hands) {
            if (!hand.bet.isZero()) {
                lines << Spoken::tr("%1: bet %2.", "a noun").arg(ownerOf(table, seat), chipsText(hand.bet));
            }
        }
    }
    return lines;
}

QStringList sideBetsInWords(const TableView& table) {
    QStringList lines;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        if (!table.seats[seat].sideBets.empty()) {
            lines << labelled(ownerOf(table, seat), sideBetsText(table.seats[seat]));
        }
    }
    return lines;
}

QString moveInWords(const Event& event, Totals totals) {
    if (!event.hand || !event.action) {
        return {};
    }
    const std::size_t seat = event.hand->seat;
    if (event.action == Action::Swap) {
        return sentences({labelled(ownerOf(event.view, seat), nameOf(Action::Swap)),
                          handInWords(event.view, {.seat = seat}, totals),
                          handInWords(event.view, {.seat = seat, .hand = 1}, totals)});
    }
    // The view is the one after the action.
    const int doubledBefore =
        handAt(event.view, *event.hand).stake.doubles() - (event.action == Action::Double ? 1 : 0);
    return labelled(ownerOf(event.view, *event.hand), nameOf(*event.action, {.doubled = doubledBefore > 0}));
}

} // namespace

QString spokenName(Card card) {
    const QStringList ranks{Spoken::tr("ace"),  Spoken::tr("two"), Spoken::tr("three"), Spoken::tr("four"),
                            Spoken::tr("five"), Spoken::tr("six"), Spoken::tr("seven"), Spoken::tr("eight"),
                            Spoken::tr("nine"), Spoken::tr("ten"), Spoken::tr("jack"),  Spoken::tr("queen"),
                            Spoken::tr("king")};
    const QStringList suits{Spoken::tr("%1 of spades"), Spoken::tr("%1 of hearts"), Spoken::tr("%1 of diamonds"),
                            Spoken::tr("%1 of clubs")};
    return suits.at(static_cast<int>(card.suit)).arg(ranks.at(static_cast<int>(card.rank)));
}

QString spokenNames(std::span<const Card> cards) {
    QStringList names;
    for (const Card card : cards) {
        names << spokenName(card);
    }
    return listed(names);
}

QString dealerInWords(const TableView& table, Totals totals) {
    if (table.dealer.cards.empty()) {
        return {};
    }
    QStringList cards{spokenNames(table.dealer.cards)};
    if (table.dealer.holeCardDown) {
        cards << Spoken::tr("face-down card");
    }
    return sentences({labelled(Spoken::tr("Dealer"), listed(cards)), dealersTotal(table, totals)});
}

QString handInWords(const TableView& table, HandPosition position, Totals totals) {
    const HandView& hand = handAt(table, position);
    QStringList cards(hand.faceDown, Spoken::tr("face-down card"));
    if (!hand.cards.empty()) {
        cards << spokenNames(hand.cards);
    }
    if (cards.isEmpty()) {
        return {};
    }
    const Verdict verdict = verdictOn(table, hand);
    return sentences({labelled(ownerOf(table, position), listed(cards)), totalInWords(hand, totals),
                      hand.bet.isZero() ? QString() : Spoken::tr("Bet %1.", "a noun").arg(chipsText(hand.bet)),
                      hand.free.isZero() ? QString() : Spoken::tr("Free bet %1.").arg(chipsText(hand.free)),
                      stopped(verdict.headline), stopped(verdict.reason),
                      position.hand == 0 ? sentences({stopped(insuranceText(table, position.seat)),
                                                      stopped(sideBetsText(table.seats[position.seat]))})
                                         : QString()});
}

QString seatInWords(const TableView& table, std::size_t seat, std::optional<Money> nextBet) {
    const PlayerView& player = table.playerAt(seat);
    return sentences({table.rules.betting
                          ? Spoken::tr("%1: bankroll %2.").arg(ownerOf(table, seat), chipsText(player.bankroll))
                          : stopped(ownerOf(table, seat)),
                      nextBet ? Spoken::tr("Next bet %1.").arg(chipsText(*nextBet)) : QString(),
                      stopped(recordText(player.record))});
}

QString betInWords(const TableView& table, std::size_t seat, Money bet) {
    return Spoken::tr("%1: next bet %2.").arg(ownerOf(table, seat), chipsText(bet));
}

QString shoeInWords(const TableView& table) {
    const ShoeView& shoe = table.shoe;
    return sentences({shoe.size == 0
                          ? Spoken::tr("The shoe has infinite decks.")
                          : Spoken::tr("Cards in the shoe: %1. Discards: %2.").arg(shoe.cardsLeft).arg(shoe.discards),
                      shoe.cutCardOut ? Spoken::tr("The cut card is out.") : QString(),
                      table.bank ? Spoken::tr("The dealer's bank: %1.").arg(chipsText(*table.bank)) : QString()});
}

QStringList eventInWords(const Event& event, Totals totals) {
    const TableView& table = event.view;
    switch (event.kind) {
    case EventKind::CardDealt:
    case EventKind::HoleCardTurned: return {event.card ? cardInWords(event, *event.card, totals) : QString()};
    case EventKind::HandTurned: return {handInWords(table, event.hand.value_or(HandPosition()), totals)};
    case EventKind::HoleCardDealt: return {labelled(Spoken::tr("Dealer"), Spoken::tr("face-down card"))};
    case EventKind::DealerPeeked: return {Spoken::tr("The dealer peeks.")};
    case EventKind::TurnStarted: return {turnInWords(table, totals)};
    case EventKind::Acted: return {moveInWords(event, totals)};
    case EventKind::RoundSettled: return resultsInWords(table);
    case EventKind::CutCardReached: return {Spoken::tr("The cut card is out.")};
    case EventKind::Shuffled:
        return {table.rules.penetration > 0 || table.isInRound() ? Spoken::tr("The dealer shuffles.") : QString()};
    case EventKind::GameStarted:
    case EventKind::RulesChanged: return wholeTableInWords(table, totals);
    case EventKind::SeatingChanged:
    case EventKind::ChipsBought:
    case EventKind::MatchEnded: return bankrollsInWords(table);
    case EventKind::RoundStarted: return stakesInWords(table) + sideBetsInWords(table);
    case EventKind::SideBetsSettled: return sideBetsInWords(table);
    case EventKind::CardsSwept:
    case EventKind::SideStakesChanged:
    case EventKind::RulesChangeWaits: break;
    }
    return {};
}

} // namespace holecard
