#pragma once

#include "cards/card.h"

#include <QString>

#include "cards/deck.h"
#include <optional>
#include <vector>

// The readers throw `InputError`.

namespace holecard {

/// Two letters, such as "Td".
QString codeOf(Card card);
/// One letter if it has no suit.
QString codeOf(const CardRequest& request);

/// Reads codes with spaces or commas between them, such as "5 4 A Td 10h", in either letter case.
std::vector<CardRequest> parseCards(const QString& text);
/// Also reads "T6", "10-6", "[A♥]" and "ace of spades".
std::vector<CardRequest> parseTypedCards(const QString& typed);

/// A digit for each card, in the order of a new deck.
QString codeOf(const CardCounts& counts);
std::optional<CardCounts> cardCountsFrom(const QString& code);

} // namespace holecard
