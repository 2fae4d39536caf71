#pragma once

#include "odds/chance.h"
#include "store/round_rows.h"

#include <span>
#include <vector>

// Totals and plots, kept up as rounds are added so that reading them does not depend on how many there are. They hold
// nothing that the rounds do not.

namespace holecard {

/// A game's id, or this for every game that was not practice.
inline constexpr qint64 allTime = 0;

struct BankrollPoint {
    /// How many rounds the player had played.
    qint64 rounds = 0;
    Money bankroll;

    friend bool operator==(const BankrollPoint&, const BankrollPoint&) = default;
};

struct Tally {
    qint64 playerId = 0;
    QString name;
    qint64 rounds = 0;
    Record hands;
    qint64 blackjacks = 0;
    Money net;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// A plot keeps every round, then every second one, then every fourth, so as to stay under 512 points.
qint64 plotStride(qint64 rounds);

void addToSummaries(Database& database, std::span<const PastRound> rounds);
/// From the rounds alone, which is how the tests check those that were kept up.
void rebuildSummaries(Database& database);

/// Those who have played most come first.
std::vector<Tally> readTallies(Database& database, qint64 scope);
/// From before the first round to after the last, in a few hundred evenly spaced points at most.
std::vector<BankrollPoint> readBankrollPlot(Database& database, qint64 scope, qint64 playerId);
Frequencies readFrequencies(Database& database, qint64 scope);

} // namespace holecard
