#pragma once

#include "common/action_words.h"
#include "game/table_view.h"

#include <QString>

// What both programs say about a round.

namespace holecard {

/// In the person's number format, with cents only where there are some.
QString chipsText(Money amount);
/// Reads what `chipsText` writes, bare digits, "$25" and "10k". None if it is no number.
std::optional<Money> typedChips(const QString& typed);
/// With "+" on a gain.
QString signedChipsText(Money amount);

/// Of a player who was given none.
inline constexpr const char* defaultName = "Player";
/// The default one is shown in the person's language.
QString shownName(const QString& name);
QString nameOf(const PlayerView& player);

/// "7 / 17" for a soft hand that may still change, and otherwise the one total that counts.
QString totalText(Total total, bool mayChange);
QString totalText(const TableView& table, HandPosition position);
QString dealerTotalText(const TableView& table);

/// What came of a hand, and why: "Win +10" and "20 beats 18".
struct Verdict {
    QString headline;
    QString reason;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// Before the settlement a hand has a verdict only if it is out of play, and then no reason. Otherwise it is empty.
Verdict verdictOn(const TableView& table, const HandView& hand);
/// The gain alone. Where there is none, the word for the outcome.
QString briefVerdictOn(const TableView& table, const HandView& hand);
/// Empty unless the dealer has bust, shown a blackjack, or peeked and found none.
QString dealerVerdict(const TableView& table);
/// Empty if the seat took none.
QString insuranceText(const SeatView& seat);
/// The same, but lost as soon as anyone at the table can tell that it is.
QString insuranceText(const TableView& table, std::size_t seat);
/// What a seat's insurance came to, once that can be told.
std::optional<Money> knownInsuranceNet(const TableView& table, std::size_t seat);
/// Whether somebody's insurance is seen to be lost between two views of one round.
bool losesInsurance(const TableView& before, const TableView& after);
QString offerQuestion(const InsuranceOffer& offer);
QString recordText(const Record& record);

} // namespace holecard
