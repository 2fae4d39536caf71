#pragma once

#include "sim/fast_round.h"
#include "sim/simulation.h"
#include <memory>
#include <vector>

namespace holecard {

/// Each batch has random numbers of its own. Its last shoes are cut short, which at this size shifts no figure.
inline constexpr std::int64_t roundsInABatch = 500'000;

/// What every batch of a simulation shares.
class BatchTables {
public:
    BatchTables(const Playbook& playbook, const Simulation& simulation);
    ~BatchTables() = default;
    BatchTables(const BatchTables&) = delete;
    BatchTables& operator=(const BatchTables&) = delete;

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] const FastRound& round() const { return m_round; }
    /// Null where it does not apply.
    [[nodiscard]] const LoneRound* shortcut() const { return m_shortcut.get(); }
    /// For a simulation that takes the luck out.
    [[nodiscard]] const LuckMeter& meterAt(int count) const;

private:
    void makeMeters(const std::optional<CountingMethod>& counting);

    Rules m_rules;
    FastRound m_round;
    std::unique_ptr<LoneRound> m_shortcut;
    std::vector<LuckMeter> m_meters;
    /// Each meter but the first takes over from one of these counts.
    std::vector<int> m_firstCounts;
};

/// The batches are numbered from 0, and any thread may play any.
Takings playBatch(const BatchTables& tables, const Simulation& simulation, std::int64_t number);

} // namespace holecard
