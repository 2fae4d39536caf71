#include "common/ending_words.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace holecard {
namespace {

struct Ending {
    Q_DECLARE_TR_FUNCTIONS(Ending)
};

QString winnerText(const TableView& table) {
    const Money best = std::max(dealersGain(table), std::ranges::max(table.players, {}, &PlayerView::gain).gain);
    QStringList winners;
    for (const PlayerView& player : table.players) {
        if (player.gain == best) {
            winners << nameOf(player);
        }
    }
    if (best.isZero()) {
        return Ending::tr("The match is a draw");
    }
    if (winners.isEmpty()) {
        return Ending::tr("The dealer wins the match");
    }
    if (dealersGain(table) == best) {
        winners << Ending::tr("the dealer");
    }
    if (winners.size() > 1) {
        return Ending::tr("%1 share the match").arg(QLocale().createSeparatedList(winners));
    }
    return table.players.size() == 1 ? Ending::tr("You win the match")
                                     : Ending::tr("%1 wins the match").arg(winners.first());
}

QString reasonText(const TableView& table) {
    const QString minimum = chipsText(Money::chips(table.rules.minBet));
    // Outside a match, the game is over for the people whatever the computers have left.
    std::vector<PlayerView> players = table.players;
    if (!table.bank && !std::ranges::all_of(players, &PlayerView::computer)) {
        std::erase_if(players, [](const PlayerView& player) { return player.computer; });
    }
    const PlayerView poorest = std::ranges::min(players, {}, &PlayerView::bankroll);
    const bool outOfChips = poorest.bankroll.isZero();
    if (table.matchEndedEarly) {
        return Ending::tr("The players called time.");
    }
    if (table.bank && !table.bank->isPositive()) {
        return Ending::tr("The bank is broken: the dealer has no chips left.");
    }
    if (players.size() == 1) {
        return outOfChips ? Ending::tr("You are out of chips.")
                          : Ending::tr("You cannot pay the minimum bet of %1.").arg(minimum);
    }
    if (table.bank) {
        return outOfChips ? Ending::tr("%1 is out of chips.").arg(nameOf(poorest))
                          : Ending::tr("%1 cannot pay the minimum bet of %2.").arg(nameOf(poorest), minimum);
    }
    return players.size() == table.players.size()
               ? Ending::tr("Nobody can pay the minimum bet of %1.").arg(minimum)
               : Ending::tr("Only the computers can pay the minimum bet of %1.").arg(minimum);
}

} // namespace

Money dealersGain(const TableView& table) {
    Money gain;
    for (const PlayerView& player : table.players) {
        gain -= player.gain;
    }
    return gain;
}

Verdict endingOf(const TableView& table) {
    if (table.players.empty()) {
        return {};
    }
    return {.headline = table.bank ? winnerText(table) : Ending::tr("Game over"), .reason = reasonText(table)};
}

} // namespace holecard
