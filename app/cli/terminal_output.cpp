#include "cli/terminal_output.h"

#include "cli/terminal.h"
#include "common/command_line.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "formats/card_text.h"
#include "formats/table_json.h"
#include "game/settlement.h"

#include <algorithm>
#include <utility>

namespace holecard {
namespace {

QString tile(Ink ink, const QString& text) {
    return showsColour() ? inked(ink, u' ' + text + u' ') : u'[' + text + u']';
}

QString cardsText(const std::vector<Card>& cards) {
    QStringList tiles;
    for (const Card card : cards) {
        const QString rank = card.rank == Rank::Ten ? "10" : codeOf(card).left(1);
        const bool red = card.suit == Suit::Hearts || card.suit == Suit::Diamonds;
        tiles << tile(red ? Ink::RedCard : Ink::BlackCard, rank + QStringView(u"♠♥♦♣")[static_cast<int>(card.suit)]);
    }
    return tiles.join(u' ');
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

qsizetype nameWidth(const TableView& table, qsizetype atLeast) {
    for (const PlayerView& player : table.players) {
        atLeast = std::max(atLeast, nameOf(player).size());
    }
    return atLeast;
}

} // namespace

void TerminalOutput::hear(const Event& event) {
    if (event.kind == EventKind::GameStarted) {
        print(inked(Ink::Bold, tableCaption(event.view).join(captionSeparator)) + u'\n' +
              inked(Ink::Faint, tr(R"(Type "help" for the commands, or "quit" to leave.)")) + u'\n');
    } else if (event.kind == EventKind::DealerPeeked) {
        m_news << tr("The dealer peeks for a blackjack.");
    } else if (event.kind == EventKind::CutCardReached) {
        m_news << tr("The cut card is out: this is the last round of the shoe.");
    } else if (event.kind == EventKind::Shuffled && event.view.phase != Phase::Betting) {
        m_news << tr("The shoe ran out, so the dealer shuffled and went on.");
    } else if (event.kind == EventKind::Shuffled && event.view.shoe.cardsBehindCut) {
        m_news << tr("The dealer shuffles for the next round.");
    }
}

void TerminalOutput::showTable(const TableView& table) {
    QString text = handsText(table);
    for (const QString& news : std::exchange(m_news, {})) {
        text += "  " + inked(Ink::Notice, news) + u'\n';
    }
    if (table.phase == Phase::Betting || table.phase == Phase::Over) {
        text += u'\n' + standingsText(table);
    }
    if (table.phase == Phase::Over) {
        text += u'\n' + inked(Ink::Bold, gameOverText(table)) + u'\n';
    }
    print(text + u'\n');
}

void TerminalOutput::showRefusal(const TableView& /*table*/, const BadCommand& refusal) {
    print(inked(Ink::Notice, refusal.message) + u'\n');
}

void TerminalOutput::showHelp() {
    const auto row = [](const QString& command, const QString& meaning) {
        return "  " + command.leftJustified(17) + meaning + u'\n';
    };
    print(u'\n' + row("deal [BET ...]", tr("Start a round: one bet a seat, 0 to sit out. Alone, the same bets.")) +
          row("hit, h", tr("Take a card.")) + row("stand, s", tr("Keep your cards.")) +
          row("double, d", tr("Double the bet, and take exactly one card.")) +
          row("split, p", tr("Play a pair as two hands.")) + row("surrender, r", tr("Give up, for half the bet.")) +
          row("insure, y", tr("Take insurance, or even money.")) + row("decline, n", tr("Refuse it.")) +
          row("new", tr("Start a new game at this table.")) + row("quit, q", tr("Leave.")) + "\n  " +
          tr("\"holecard-cli rules\" explains how to play.") + "\n\n");
}

void TerminalOutput::prompt(const TableView& table) {
    // Piped input is not echoed, so nothing else would end the line.
    print(question(table) + (inputIsTerminal() ? inked(Ink::Bold, " > ") : QString("\n")));
}

void TerminalOutput::sayGoodbye() {
    print(u'\n' + tr("Thanks for playing.") + u'\n');
}

QString TerminalOutput::handsText(const TableView& table) {
    if (table.dealer.cards.empty()) {
        return {};
    }
    const QString dealer = tr("Dealer");
    const qsizetype width = nameWidth(table, dealer.size());
    const QString holeCard = table.dealer.holeCardDown ? u' ' + tile(Ink::CardBack, "??") : QString();
    QString text = u'\n' + line({"  " + dealer.leftJustified(width), cardsText(table.dealer.cards) + holeCard,
                                 inked(Ink::Bold, dealerTotalText(table)), dealerVerdict(table.dealer)});

    for (std::size_t seatIndex = 0; seatIndex < table.seats.size(); ++seatIndex) {
        const SeatView& seat = table.seats[seatIndex];
        const QString name = nameOf(table.playerAt(seatIndex)).leftJustified(width);
        if (seat.hands.empty()) {
            text += line({"  " + name, inked(Ink::Faint, tr("sits out"))});
        }
        for (std::size_t handIndex = 0; handIndex < seat.hands.size(); ++handIndex) {
            const HandPosition position{.seat = seatIndex, .hand = handIndex};
            const HandView& hand = seat.hands[handIndex];
            const bool showsBet = table.rules.betting && !hand.result;
            text += line({(table.turn == position ? inked(Ink::Notice, "> ") : "  ") + name, cardsText(hand.cards),
                          inked(Ink::Bold, totalText(table, position)),
                          showsBet ? inked(Ink::Faint, tr("bet %1").arg(chipsText(hand.bet))) : QString(),
                          verdictText(table, hand), handIndex == 0 ? insuranceText(seat) : QString()});
        }
    }
    return text;
}

QString TerminalOutput::standingsText(const TableView& table) {
    const QString bank = tr("Bank");
    const qsizetype width = nameWidth(table, tr("Dealer").size());
    const auto chips = [](Money amount) { return inked(Ink::Bold, tr("Chips %1").arg(chipsText(amount))); };
    QString text;
    for (const PlayerView& player : table.players) {
        text +=
            line({"  " + nameOf(player).leftJustified(width), table.rules.betting ? chips(player.bankroll) : QString(),
                  inked(Ink::Faint, recordText(player.record))});
    }
    if (table.bank) {
        text += line({"  " + bank.leftJustified(width), chips(*table.bank)});
    }
    return text;
}

QString TerminalOutput::question(const TableView& table) {
    if (table.phase == Phase::Over) {
        return tr("\"new\" starts a new game");
    }
    if (table.phase == Phase::Betting) {
        QStringList bets;
        for (const Money bet : table.lastBets) {
            bets << QString::number(bet.wholeChips());
        }
        return table.rules.betting ? tr("Type a bet, or \"deal\" to bet %1").arg(bets.join(u' ')) : tr("Type \"deal\"");
    }
    QStringList choices;
    for (const Action action : table.legal) {
        choices << QString("%1 (%2)").arg(codeOf(action), letterFor(action).value_or(u' '));
    }
    const QString who = table.turn && table.players.size() > 1 ? nameOf(table.playerAt(table.turn->seat)) + ": " : "";
    return (table.offer ? offerQuestion(*table.offer) + u'\n' : QString()) + who + choices.join(", ");
}

} // namespace holecard
