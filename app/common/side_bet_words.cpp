#include "common/side_bet_words.h"

#include "common/punctuation.h"
#include "common/round_words.h"
#include "game/payoff.h"
#include "game/side_betting.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace holecard {
namespace {

class SideBetWords {
    Q_DECLARE_TR_FUNCTIONS(SideBetWords)

public:
    struct Entry {
        QString name;
        QString summary;
        QStringList lines;
        QString winningCards;
    };

    static Entry of(SideBet bet) {
        switch (bet) {
        case SideBet::Pairs:
            return {tr("Pairs", "a side bet"),
                    tr("Your first two cards have one rank."),
                    {tr("Pair in one suit"), tr("Pair in one colour"), tr("Mixed pair")},
                    "9h 9d"};
        case SideBet::Poker:
            return {tr("Poker", "a side bet"),
                    tr("Your first two cards and the dealer's up card make a poker hand."),
                    {tr("Suited three of a kind"), tr("Straight flush"), tr("Three of a kind"), tr("Straight"),
                     tr("Flush")},
                    "5c 6c 7c"};
        case SideBet::Twenty:
            return {tr("Twenty", "a side bet"),
                    tr("Your first two cards make 20."),
                    {tr("Queens of hearts, dealer's blackjack"), tr("Two queens of hearts"),
                     tr("20 of one rank and suit"), tr("Suited 20"), tr("Any 20")},
                    "Qh Qh"};
        case SideBet::Suited:
            return {tr("Suited", "a side bet"),
                    tr("Your first two cards have one suit."),
                    {tr("Suited king and queen"), tr("Any two of one suit")},
                    "Ks Qs"};
        case SideBet::Mirror:
            return {tr("Mirror", "a side bet"),
                    tr("Each of your first two cards is paid if it has the up card's rank."),
                    {tr("Suited match"), tr("Unsuited match")},
                    "7d 7d 7c"};
        case SideBet::Bust: break;
        }
        const auto bustWith = [](int cards) { return tr("Bust with %n cards", nullptr, cards); };
        return {tr("Bust", "a side bet"),
                tr("The dealer goes over 21, and more cards pay more."),
                {tr("Bust with 8 cards or more"), bustWith(7), bustWith(6), bustWith(5), bustWith(4), bustWith(3)},
                "6s Th Kc"};
    }
};

} // namespace

QString nameOf(SideBet bet) {
    return SideBetWords::of(bet).name;
}

QString summaryOf(SideBet bet) {
    return SideBetWords::of(bet).summary;
}

QString winningCardsOf(SideBet bet) {
    return SideBetWords::of(bet).winningCards;
}

QList<PayLine> payTableOf(const Rules& rules, SideBet bet) {
    QList<PayLine> table;
    for (const QString& line : SideBetWords::of(bet).lines) {
        const int tenths = rules.sideBets[bet].pays.at(table.size());
        const QString odds =
            QLocale().toString(static_cast<double>(tenths) / tenthsInABet, 'f', tenths % tenthsInABet == 0 ? 0 : 1);
        table << PayLine{.hand = line, .odds = SideBetWords::tr("%1 to 1", "odds").arg(odds)};
    }
    return table;
}

QString describe(const Rules& rules, SideBet bet) {
    QStringList parts{summaryOf(bet)};
    for (const auto& [hand, odds] : payTableOf(rules, bet)) {
        parts << SideBetWords::tr("%1: %2.", "a hand, and its odds").arg(hand, odds);
    }
    return sentences(parts);
}

QString hitsText(const SideBetView& side) {
    const QStringList lines = SideBetWords::of(side.kind).lines;
    QStringList paid;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (const int times = side.hits.at(line); times > 0) {
            paid << (times > 1 ? QString("%1 ×%2").arg(lines[line]).arg(times) : lines[line]);
        }
    }
    return listed(paid);
}

QString briefText(const SideBetView& side) {
    return nameOf(side.kind) + u' ' + (side.net ? signedChipsText(*side.net) : chipsText(side.bet));
}

QString sideBetsText(const SeatView& seat) {
    QStringList parts;
    for (const SideBetView& side : seat.sideBets) {
        const QString hits = hitsText(side);
        parts << (hits.isEmpty() ? briefText(side) : QString("%1 (%2)").arg(briefText(side), hits));
    }
    return listed(parts);
}

std::vector<SideBetView> decidedBetween(const SeatView& before, const SeatView& after) {
    std::vector<SideBetView> decided;
    for (std::size_t index = 0; index < std::min(before.sideBets.size(), after.sideBets.size()); ++index) {
        if (!before.sideBets[index].net && after.sideBets[index].net) {
            decided.push_back(after.sideBets[index]);
        }
    }
    return decided;
}

QString sideResultText(const SeatView& seat) {
    const bool isAnyDecided =
        std::ranges::any_of(seat.sideBets, [](const SideBetView& side) { return side.net.has_value(); });
    return isAnyDecided ? SideBetWords::tr("Side bets %1", "a gain follows").arg(signedChipsText(sideNetOf(seat)))
                        : QString();
}

} // namespace holecard
