#pragma once

#include "cards/card.h"

#include <QString>

#include <vector>

namespace holecard {

/// Two letters, such as "Td".
QString codeOf(Card card);
/// One letter if it has no suit.
QString codeOf(const CardRequest& request);

/// Reads cards such as "5 4 A Td 10h", in either letter case. Throws `InputError`.
std::vector<CardRequest> parseCards(const QString& text);

} // namespace holecard
