#pragma once

#include "drills/repetition.h"
#include "strategy/counting.h"

#include <optional>
#include <string>
#include <vector>

namespace holecard {

/// Shuffled decks less a few cards, so that the count that they end on cannot be known.
struct Countdown {
    Countdown(const Tags& tags, int decks, const Dice& dice);

    std::vector<Card> cards;
    std::vector<Card> setAside;
    /// From 0, in halves.
    int runningCount = 0;
    int aces = 0;
};

/// A discard tray to be judged, and a running count to be divided by what is left.
struct TrayQuestion {
    TrayQuestion(const CountingMethod& method, int decks, const Repetition& repetition, const Dice& dice);

    std::string key;
    Judging judging;
    int discards = 0;
    double decksLeft = 0;
    /// In halves.
    int runningCount = 0;
    /// None for a method that has none.
    std::optional<int> trueCount;
};

} // namespace holecard
