#pragma once

#include "strategy/chart.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// The count at which one question about a hand changes its answer, as in "stand on 16 against 10 from 0 up".
struct IndexPlay {
    /// None for insurance.
    std::optional<ChartCell> cell;
    /// `Stand` rather than hit, `Double` rather than either, then `Split`, then `Surrender`. Or `Insure`.
    Action action = Action::Stand;
    int index = 0;
    /// The action is taken at the index and above it. Otherwise it is taken only below.
    bool rising = true;

    [[nodiscard]] bool isTakenAt(int count) const { return (count >= index) == rising; }
    friend bool operator==(const IndexPlay&, const IndexPlay&) = default;
};

/// `Surrender` or `Split`, where the chart takes that first, so that the play is for hands that may not.
std::optional<Action> actionAhead(const IndexPlay& play, const Chart& chart);

/// A chart, and the plays that depart from it with the count.
class Playbook {
public:
    explicit Playbook(Chart chart, std::vector<IndexPlay> plays = {});

    [[nodiscard]] const Chart& chart() const { return m_chart; }
    [[nodiscard]] const Rules& rules() const { return m_chart.rules(); }
    [[nodiscard]] const std::vector<IndexPlay>& plays() const { return m_plays; }

    /// A pair that the chart does not split also goes by the plays of its total.
    [[nodiscard]] bool applies(const IndexPlay& play, std::optional<ChartCell> cell) const;
    /// One question of a cell. Without a play, the chart always takes that action.
    struct Step {
        Action action = Action::Hit;
        std::optional<IndexPlay> play;
    };
    /// In the order in which they are asked. Hitting is left out, since it is what remains.
    [[nodiscard]] std::vector<Step> stepsAt(ChartCell cell) const;

    /// As `Chart::choose`.
    [[nodiscard]] Action choose(ChartCell cell, int count, std::span<const Action> legal) const;
    [[nodiscard]] Action answerToInsurance(int count) const;

private:
    /// None where no play asks that question.
    [[nodiscard]] const IndexPlay* playFor(std::optional<ChartCell> cell, Action action) const;
    [[nodiscard]] std::array<Action, 4> orderAt(ChartCell cell) const;

    Chart m_chart;
    std::vector<IndexPlay> m_plays;
};

} // namespace holecard
