#pragma once

#include "common/round_words.h"

namespace holecard {

/// What the dealer has gained in a match.
Money dealersGain(const TableView& table);

/// For a game that is over: who won, if it was a match, and why it ended.
Verdict endingOf(const TableView& table);

} // namespace holecard
