#pragma once

#include "support/test_table.h"

#include <functional>

namespace holecard::test {

/// Hears of a table that waits for a bet or an action, before a random legal one is chosen.
using AtEachDecision = std::function<void(TestTable&)>;
/// Hears of a table whose rounds are all played.
using AtTheEnd = std::function<void(const GameSetup&, const TestTable&)>;

/// For use inside `forManyChoices`.
Rules randomRules();

/// Plays games of random rules, seats, bets and actions, and fails the test if either listener does.
void forRandomGames(int rounds, const AtEachDecision& atEachDecision, const AtTheEnd& atTheEnd);

} // namespace holecard::test
