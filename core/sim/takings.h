#pragma once

#include "game/payoff.h"
#include "strategy/counting.h"

#include "strategy/bet_ramp.h"
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace holecard {

/// In place of a count: the rounds that were only watched, or that went by on the way to another table.
inline constexpr int awayFromTheTable = -largestCount - 1;
inline constexpr Range allRounds{.lowest = awayFromTheTable, .highest = largestCount};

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

/// Of rounds with their luck taken out.
struct SteadySums {
    /// So many to a tenth of the bet.
    static constexpr std::int64_t scale = 1 << 20;

    std::int64_t rounds = 0;
    std::int64_t nets = 0;

    friend bool operator==(const SteadySums&, const SteadySums&) = default;
};

/// The rounds of some of the shoes. One shoe's rounds hang together, so an error is judged from how such lots differ.
class Lot {
public:
    [[nodiscard]] SteadySums& at(int count) { return m_byCount[count - allRounds.lowest]; }
    [[nodiscard]] const SteadySums& at(int count) const { return m_byCount[count - allRounds.lowest]; }

    friend bool operator==(const Lot&, const Lot&) = default;

private:
    std::array<SteadySums, allRounds.highest - allRounds.lowest + 1> m_byCount{};
};

/// What rounds came to, by the count before each. A bet changes no play, so these serve any ramp with the same hands.
class Takings {
public:
    Takings() = default;
    explicit Takings(HandsByCount hands) : m_hands(std::move(hands)) {}

    /// A round's sums are of all its hands together.
    [[nodiscard]] const HandsByCount& hands() const { return m_hands; }
    [[nodiscard]] RoundSums& at(int count) { return m_byCount[count - allRounds.lowest]; }
    [[nodiscard]] const RoundSums& at(int count) const { return m_byCount[count - allRounds.lowest]; }

    /// The same rounds again. Empty where the luck was left in.
    [[nodiscard]] std::vector<Lot>& lots() { return m_lots; }
    [[nodiscard]] const std::vector<Lot>& lots() const { return m_lots; }

    [[nodiscard]] std::int64_t rounds() const {
        std::int64_t rounds = 0;
        for (const RoundSums& sums : m_byCount) {
            rounds += sums.rounds;
        }
        return rounds;
    }

    Takings& operator+=(const Takings& other) {
        for (int count = allRounds.lowest; count <= allRounds.highest; ++count) {
            at(count) += other.at(count);
        }
        m_lots.resize(std::max(m_lots.size(), other.m_lots.size()));
        for (std::size_t lot = 0; lot < other.m_lots.size(); ++lot) {
            for (int count = allRounds.lowest; count <= allRounds.highest; ++count) {
                m_lots[lot].at(count).rounds += other.m_lots[lot].at(count).rounds;
                m_lots[lot].at(count).nets += other.m_lots[lot].at(count).nets;
            }
        }
        return *this;
    }
    friend bool operator==(const Takings&, const Takings&) = default;

private:
    std::array<RoundSums, allRounds.highest - allRounds.lowest + 1> m_byCount{};
    std::vector<Lot> m_lots;
    HandsByCount m_hands;
};

} // namespace holecard
