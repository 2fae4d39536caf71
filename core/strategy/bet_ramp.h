#pragma once

#include <map>
#include <vector>

namespace holecard {

inline constexpr int mostHandsOfARamp = 3;

/// On how many seats a bet is made, from each of these counts up. Below the first it is one.
struct HandsByCount {
    std::map<int, int> steps;

    [[nodiscard]] int at(int count) const;
    [[nodiscard]] int most() const;

    friend bool operator==(const HandsByCount&, const HandsByCount&) = default;
};

struct RampStep {
    int from = 0;
    /// On each of the hands.
    int bet = 0;
    int hands = 1;

    [[nodiscard]] int total() const { return bet * hands; }
    /// One for each hand that is played.
    [[nodiscard]] std::vector<int> bets() const { return bet > 0 ? std::vector(hands, bet) : std::vector<int>(); }
};

/// A bet for every count. A bet of 0 sits the round out.
struct BetRamp {
    /// Below the first step.
    int base = 1;
    /// From each of these counts up to the next.
    std::map<int, int> steps;
    HandsByCount hands;

    /// The first stands for all the lowest counts, and the others rise.
    static BetRamp of(const std::vector<RampStep>& all);

    [[nodiscard]] int betAt(int count) const;
    [[nodiscard]] RampStep stepAt(int count) const {
        return {.from = count, .bet = betAt(count), .hands = hands.at(count)};
    }
    /// As `of` takes them.
    [[nodiscard]] std::vector<RampStep> allSteps() const;
    [[nodiscard]] int largestBet() const;

    friend bool operator==(const BetRamp&, const BetRamp&) = default;
};

} // namespace holecard
