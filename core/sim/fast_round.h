#pragma once

#include "sim/fast_shoe.h"
#include "sim/round_tables.h"

#include <optional>
#include <vector>

namespace holecard {

/// Plays rounds as `Round` would for seats with chips enough, at a small part of the cost. It keeps no state, so
/// threads may share one.
class FastRound {
public:
    /// Every seat follows the playbook. Without a method its count is always 0.
    FastRound(const Playbook& playbook, const std::optional<CountingMethod>& counting, int seats);

    struct Result {
        /// The last seat's gain, in tenths of its bet.
        int net = 0;
        /// Where the next round starts.
        std::size_t end = 0;
    };
    [[nodiscard]] Result play(const LaidOutShoe& shoe, std::size_t start) const;

private:
    template <bool byCount>
    class Deal;

    RuleTables m_rules;
    std::size_t m_seats;
    std::size_t m_holeCards;
    std::size_t m_maxHands;
    CountingMethod m_method;
    Counter m_counter;
    /// For each count from the lowest. Beyond either end nothing changes.
    std::vector<PlayTables> m_plays;
    int m_lowestCount = 0;
};

} // namespace holecard
