#pragma once

#include "formats/number_text.h"
#include "game/rules.h"

#include <QJsonArray>
#include <QString>

#include <optional>

namespace holecard {

// The lists of the rules for side bets, as rule files hold them and as people type them.

QJsonArray namesOfOffers(const SideBetOffers& offers);
/// "pairs, poker", "all" or "none". None if it names anything else.
std::optional<QJsonArray> readOffers(const QString& typed);
void setOffers(SideBetOffers& offers, const QJsonArray& names);

/// As odds to 1.
QJsonArray paysOf(SideBet bet, const SideBetOffers& offers);
/// "25, 2.5", "25/2.5" or "25:1 5 to 2". None unless there is one for each line, within `payRange` and to one decimal.
std::optional<QJsonArray> readPays(SideBet bet, const QString& typed);
void setPays(SideBet bet, SideBetOffers& offers, const QJsonArray& pays);

/// One line of such a list: "25", "2.5" or "5 to 2".
std::optional<int> tenthsOfOdds(const QString& typed, Notation notation);

} // namespace holecard
