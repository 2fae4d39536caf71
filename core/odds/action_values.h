#pragma once

#include "game/action.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace holecard {

struct ActionValue {
    Action action = Action::Stand;
    /// The expected gain, in opening bets.
    double value = 0;
};

/// Values closer than this are equal. Rounding differs between processors, and must not change the advice.
inline constexpr double roundingSlack = 1e-12;

/// Actions with their values, best first. Of equals, the one that was added first comes first.
class ActionValues {
public:
    void add(Action action, double value) {
        const auto worse = std::ranges::find_if(
            m_ranked, [value](const ActionValue& other) { return other.value < value - roundingSlack; });
        m_ranked.insert(worse, {.action = action, .value = value});
    }

    [[nodiscard]] std::optional<double> of(Action action) const {
        const auto found = std::ranges::find(m_ranked, action, &ActionValue::action);
        return found == m_ranked.end() ? std::nullopt : std::optional(found->value);
    }

    /// There must be one.
    [[nodiscard]] const ActionValue& best() const { return m_ranked.front(); }
    [[nodiscard]] const std::vector<ActionValue>& ranked() const { return m_ranked; }

private:
    std::vector<ActionValue> m_ranked;
};

} // namespace holecard
