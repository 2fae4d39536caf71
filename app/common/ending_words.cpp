#include "common/ending_words.h"

#include "common/punctuation.h"
#include "game/betting.h"

#include <QCoreApplication>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace holecard {
namespace {

struct Ending {
    Q_DECLARE_TR_FUNCTIONS(Ending)
};

Verdict outcomeOfMatch(const TableView& table) {
    const Money best = std::max(dealersGain(table), std::ranges::max(table.players, {}, &PlayerView::gain).gain);
    QStringList winners;
    for (const PlayerView& player : table.players) {
        if (player.gain == best) {
            winners << shortNameOf(player);
        }
    }
    if (best.isZero()) {
        return {.headline = Ending::tr("The match is a draw")};
    }
    if (winners.isEmpty()) {
        return {.headline = Ending::tr("The dealer wins the match")};
    }
    if (dealersGain(table) == best) {
        winners << Ending::tr("the dealer");
    }
    const QString last = winners.takeLast();
    if (!winners.isEmpty()) {
        return {.headline = Ending::tr("A tie for first place"),
                .reason = Ending::tr("%1 and %2 share the win.").arg(listed(winners), last)};
    }
    return {.headline = table.players.size() == 1 ? Ending::tr("You win the match")
                                                  : Ending::tr("%1 wins the match").arg(last)};
}

QString reasonText(const TableView& table) {
    const QString minimum = chipsText(smallestStake(table.rules));
    // Outside a match, the game is over for the people whatever the computers have left.
    std::vector<PlayerView> players = table.players;
    if (!table.bank && !std::ranges::all_of(players, &PlayerView::computer)) {
        std::erase_if(players, [](const PlayerView& player) { return player.computer; });
    }
    const PlayerView poorest = std::ranges::min(players, {}, &PlayerView::bankroll);
    const bool outOfChips = poorest.bankroll.isZero();
    if (table.matchEndedEarly) {
        return Ending::tr("The players ended the match.");
    }
    if (!isGameOver(table.rules, table.players, table.bank)) {
        return Ending::tr("That was the last round.");
    }
    if (table.bank && !table.bank->isPositive()) {
        return Ending::tr("The bank is broken: the dealer has no chips left.");
    }
    if (players.size() == 1) {
        return outOfChips ? Ending::tr("You are out of chips.")
                          : Ending::tr("You cannot pay the minimum bet of %1.").arg(minimum);
    }
    if (table.bank) {
        return outOfChips ? Ending::tr("%1 is out of chips.").arg(shortNameOf(poorest))
                          : Ending::tr("%1 cannot pay the minimum bet of %2.").arg(shortNameOf(poorest), minimum);
    }
    return players.size() == table.players.size()
               ? Ending::tr("Nobody can pay the minimum bet of %1.").arg(minimum)
               : Ending::tr("Only the computers can pay the minimum bet of %1.").arg(minimum);
}

} // namespace

QString shortNameOf(const PlayerView& player) {
    constexpr int mostLetters = 20;
    const QString name = nameOf(player);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    for (int count = 0; count < mostLetters; ++count) {
        letters.toNextBoundary();
    }
    const qsizetype end = letters.position();
    return end < 0 || end == name.size() ? name : name.left(end) + u'…';
}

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
    const Verdict outcome = table.bank ? outcomeOfMatch(table) : Verdict{.headline = Ending::tr("Game over")};
    return {.headline = outcome.headline, .reason = sentences({outcome.reason, reasonText(table)})};
}

} // namespace holecard
