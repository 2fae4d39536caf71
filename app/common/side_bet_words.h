#pragma once

#include "game/table_view.h"

#include <QList>
#include <QString>

namespace holecard {

// What both programs say about side bets.

QString nameOf(SideBet bet);
/// What it bets on, in a sentence.
QString summaryOf(SideBet bet);
/// An example, such as "9h 9d".
QString winningCardsOf(SideBet bet);

struct PayLine {
    QString hand;
    /// "25 to 1".
    QString odds;

    friend bool operator==(const PayLine&, const PayLine&) = default;
};
/// The best first.
QList<PayLine> payTableOf(const Rules& rules, SideBet bet);
/// Its summary and its pay table, in plain text.
QString describe(const Rules& rules, SideBet bet);

/// The lines that it was paid for. Empty if there are none.
QString hitsText(const SideBetView& side);
/// "Pairs 5" while it is open, and then "Pairs −5" or "Pairs +125".
QString briefText(const SideBetView& side);
/// Each of a seat's, with what it was paid for. Empty if it has none.
QString sideBetsText(const SeatView& seat);
/// "Side bets +45", of those that are decided. Empty if none is.
QString sideResultText(const SeatView& seat);
/// Those that were decided between two views of a seat.
std::vector<SideBetView> decidedBetween(const SeatView& before, const SeatView& after);

} // namespace holecard
