#pragma once

#include "coach/advice.h"

#include <QString>

#include <cstdint>

// What the coach says. Sums are in chips, or in bets at a table without any.

namespace holecard {

/// `Past` is for a decision that another has followed, and names the hand that it was about.
enum class Tense : std::uint8_t { Present, Past };

QString nameOf(Standard standard);
/// "Hard 16 against 10", "Insurance" or "Even money".
QString titleOf(const Advice& advice);
/// As its button has it.
QString orderOf(Action action);
/// What a value of 1 comes to.
double unitOf(const Advice& advice);

/// "Hit is best: the dealer busts only 26% of the time." It says so where the two standards differ.
QString hintText(const Advice& advice, Standard standard);
/// "Standing cost 0.80 of your 10. Hit is best: …" Empty if there is nothing to say about the action.
QString verdictText(const Advice& advice, Action chosen, Standard standard, Tense tense = Tense::Present);
/// For an action that draws no verdict.
QString praiseText(const Advice& advice, Standard standard, Tense tense);
/// A verdict before it is taken. Empty unless it would be a miss.
QString warningText(const Advice& advice, Action chosen, Standard standard);

} // namespace holecard
