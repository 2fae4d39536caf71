#pragma once

#include "game/payoff.h"
#include "strategy/counting.h"

#include <array>
#include <cstdint>

namespace holecard {

/// Of rounds at a bet of 1, in tenths. Whole numbers add up to the same in any order, and so on any number of threads.
struct RoundSums {
    std::int64_t rounds = 0;
    std::int64_t nets = 0;
    std::int64_t squares = 0;

    void add(std::int64_t net) { *this += {.rounds = 1, .nets = net, .squares = net * net}; }
    RoundSums& operator+=(const RoundSums& other) {
        rounds += other.rounds;
        nets += other.nets;
        squares += other.squares;
        return *this;
    }
    friend bool operator==(const RoundSums&, const RoundSums&) = default;
};

/// What rounds came to, by the count before each. A bet changes no play, so these serve any ramp.
class Takings {
public:
    [[nodiscard]] RoundSums& at(int count) { return m_byCount[count + largestCount]; }
    [[nodiscard]] const RoundSums& at(int count) const { return m_byCount[count + largestCount]; }

    [[nodiscard]] std::int64_t rounds() const {
        std::int64_t rounds = 0;
        for (const RoundSums& sums : m_byCount) {
            rounds += sums.rounds;
        }
        return rounds;
    }

    Takings& operator+=(const Takings& other) {
        for (int count = -largestCount; count <= largestCount; ++count) {
            at(count) += other.at(count);
        }
        return *this;
    }
    friend bool operator==(const Takings&, const Takings&) = default;

private:
    std::array<RoundSums, (2 * largestCount) + 1> m_byCount{};
};

} // namespace holecard
