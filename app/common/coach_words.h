#pragma once

#include "coach/advice.h"

#include <QString>

// What the coach says. Sums are in chips, or in bets at a table without any.

namespace holecard {

/// What a verdict must say to be understood.
struct Occasion {
    /// Another decision has followed, so it names the hand that it was about.
    bool hasPassed = false;
    /// Whose play it was, where several people are seated.
    QString player;
};

QString nameOf(Standard standard);
/// "Hard 16 against 10", "Insurance" or "Even money".
QString titleOf(const Advice& advice);
/// As its button has it.
QString orderOf(const Advice& advice, Action action);
/// What a value of 1 comes to.
double unitOf(const Advice& advice);

/// The rule and its reason, and then the figures. It says so where the two standards differ.
QString hintText(const Advice& advice, Standard standard);
/// The rule, and "Standing costs 0.80 of your 10 on average." Empty if there is nothing to say about the action.
QString verdictText(const Advice& advice, Action chosen, Standard standard, const Occasion& occasion = {});
/// For a list of misses: "Hard 16 against 7, and you chose Stand. Hit 12 to 16 against 7 to ace: …"
QString missText(const Advice& advice, Action chosen, Standard standard);
/// For an action that draws no verdict.
QString praiseText(const Advice& advice, Standard standard, const Occasion& occasion);
/// A verdict before it is taken. Empty unless it would cost something with the cards left.
QString warningText(const Advice& advice, Action chosen, Standard standard);

} // namespace holecard
