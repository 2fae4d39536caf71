#include "cli/hands_text.h"

#include "cli/terminal.h"
#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "formats/card_text.h"
#include "game/settlement.h"
#include "game/side_betting.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct HandsText {
    Q_DECLARE_TR_FUNCTIONS(HandsText)
};

QString tile(Ink ink, const QString& text) {
    return showsColour() ? inked(ink, u' ' + text + u' ') : u'[' + text + u']';
}

QString cardsText(const std::vector<Card>& cards) {
    QStringList tiles;
    for (const Card card : cards) {
        const QString rank = card.rank == Rank::Ten ? "10" : codeOf(card).left(1);
        tiles << tile(isRed(card) ? Ink::RedCard : Ink::BlackCard,
                      rank + QStringView(u"♠♥♦♣")[static_cast<int>(card.suit)]);
    }
    return tiles.join(u' ');
}

/// Before the cards and in a column of its own, where it cannot be taken for one of them.
QString totalColumn(const QString& total) {
    return inked(Ink::Bold, total.rightJustified(7));
}

Ink inkFor(const HandView& hand) {
    switch (hand.result ? standingOf(hand.result->outcome) : Standing::Pushed) {
    case Standing::Won: return Ink::Good;
    case Standing::Lost: return Ink::Bad;
    case Standing::Pushed: break;
    }
    return Ink::Bold;
}

QString line(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ") + u'\n';
}

QString verdictText(const TableView& table, const HandView& hand) {
    const Verdict verdict = verdictOn(table, hand);
    if (verdict.headline.isEmpty()) {
        return {};
    }
    return inked(inkFor(hand), verdict.headline) + (verdict.reason.isEmpty() ? QString() : ": " + verdict.reason);
}

QString nameColumn(const TableView& table, const QString& name) {
    qsizetype width = columnsOf(HandsText::tr("Dealer"));
    for (const PlayerView& player : table.players) {
        width = std::max(width, columnsOf(nameOf(player)));
    }
    return setLeft(name, width);
}

QString seatText(const TableView& table, std::size_t seatIndex) {
    const SeatView& seat = table.seats[seatIndex];
    const QString name = nameColumn(table, nameOf(table.playerAt(seatIndex)));
    QString text = seat.hands.empty() ? line({"  " + name, inked(Ink::Faint, HandsText::tr("sits out"))}) : QString();
    for (std::size_t handIndex = 0; handIndex < seat.hands.size(); ++handIndex) {
        const HandPosition position{.seat = seatIndex, .hand = handIndex};
        const HandView& hand = seat.hands[handIndex];
        const bool showsBet = table.rules.betting && !hand.result;
        text += line(
            {(table.turn == position ? inked(Ink::Notice, "> ") : "  ") + name, totalColumn(totalText(table, position)),
             cardsText(hand.cards),
             showsBet && hand.bet.isPositive() ? inked(Ink::Faint, HandsText::tr("bet %1").arg(chipsText(hand.bet)))
                                               : QString(),
             showsBet && hand.free.isPositive() ? inked(Ink::Faint, HandsText::tr("free %1").arg(chipsText(hand.free)))
                                                : QString(),
             verdictText(table, hand), handIndex == 0 ? insuranceText(seat) : QString()});
    }
    return seat.sideBets.empty() ? text : text + line({"  " + name, totalColumn({}), sideBetsText(seat)});
}

} // namespace

QString sideStakesText(const TableView& table) {
    QString text;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        if (const QString stakes = sideBetsText({.sideBets = sideBetsAt(table.sideStakes, seat)}); !stakes.isEmpty()) {
            text += line(
                {"  " + nameColumn(table, nameOf(table.playerAt(seat))), HandsText::tr("Side bets: %1").arg(stakes)});
        }
    }
    return text;
}

QString handsText(const TableView& table) {
    if (table.dealer.cards.empty()) {
        return {};
    }
    const QString holeCard = table.dealer.holeCardDown ? u' ' + tile(Ink::CardBack, "??") : QString();
    QString text = u'\n' + line({"  " + nameColumn(table, HandsText::tr("Dealer")), totalColumn(dealerTotalText(table)),
                                 cardsText(table.dealer.cards) + holeCard, dealerVerdict(table)});
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
        text += seatText(table, seat);
    }
    return text;
}

QString standingsText(const TableView& table) {
    const auto chips = [](Money amount) { return inked(Ink::Bold, HandsText::tr("Chips %1").arg(chipsText(amount))); };
    QString text;
    for (const PlayerView& player : table.players) {
        text +=
            line({"  " + nameColumn(table, nameOf(player)), table.rules.betting ? chips(player.bankroll) : QString(),
                  inked(Ink::Faint, recordText(player.record))});
    }
    if (table.bank) {
        text += line({"  " + nameColumn(table, HandsText::tr("Bank")), chips(*table.bank)});
    }
    return text;
}

} // namespace holecard
