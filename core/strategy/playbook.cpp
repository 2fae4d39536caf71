#include "strategy/playbook.h"

#include "game/legality.h"

#include <algorithm>
#include <utility>

namespace holecard {

std::optional<Action> actionAhead(const IndexPlay& play, const Chart& chart) {
    if (!play.cell || play.action == Action::Surrender) {
        return std::nullopt;
    }
    const Action first = chart.actionsAt(*play.cell).front();
    return first != play.action && (first == Action::Surrender || first == Action::Split) ? std::optional(first)
                                                                                          : std::nullopt;
}

Playbook::Playbook(Chart chart, std::vector<IndexPlay> plays) : m_chart(std::move(chart)), m_plays(std::move(plays)) {}

bool Playbook::applies(const IndexPlay& play, std::optional<ChartCell> cell) const {
    cell = cell ? m_chart.shownAs(*cell).value_or(*cell) : cell;
    if (play.cell == cell) {
        return true;
    }
    return cell && cell->row == ChartRow{.part = ChartPart::Pairs, .number = cell->row.number} &&
           play.cell == ChartCell{.row = {.number = 2 * cell->row.number}, .up = cell->up} &&
           m_chart.actionsAt(*cell).front() != Action::Split;
}

std::vector<Playbook::Step> Playbook::stepsAt(ChartCell cell) const {
    const std::vector<Action>& basic = m_chart.actionsAt(cell);
    std::vector<Step> steps;
    for (const Action action : orderAt(cell)) {
        if (const IndexPlay* play = playFor(cell, action)) {
            steps.push_back({.action = action, .play = *play});
        } else if (std::ranges::count(basic, action) > 0) {
            steps.push_back({.action = action});
        }
    }
    return steps;
}

Action Playbook::choose(ChartCell cell, int count, std::span<const Action> legal) const {
    if (std::ranges::none_of(m_plays, [&](const IndexPlay& play) { return applies(play, cell); })) {
        return m_chart.choose(cell, legal);
    }
    const auto isLegal = [legal](Action action) { return std::ranges::count(legal, action) > 0; };
    for (const auto& [action, play] : stepsAt(cell)) {
        if (isLegal(action) && (!play || play->isTakenAt(count))) {
            return action;
        }
    }
    return isLegal(Action::Hit) ? Action::Hit : quietestOf(legal);
}

Action Playbook::answerToInsurance(int count) const {
    const IndexPlay* play = playFor(std::nullopt, Action::Insure);
    if (play == nullptr) {
        return m_chart.answerToInsurance();
    }
    return play->isTakenAt(count) ? Action::Insure : Action::Decline;
}

const IndexPlay* Playbook::playFor(std::optional<ChartCell> cell, Action action) const {
    const auto play = std::ranges::find_if(
        m_plays, [&](const IndexPlay& each) { return each.action == action && applies(each, cell); });
    return play == m_plays.end() ? nullptr : &*play;
}

std::array<Action, 4> Playbook::orderAt(ChartCell cell) const {
    // The chart may name surrender only for a pair that cannot be split.
    if (m_chart.actionsAt(cell).front() == Action::Split && playFor(cell, Action::Surrender) == nullptr) {
        return {Action::Split, Action::Surrender, Action::Double, Action::Stand};
    }
    return {Action::Surrender, Action::Split, Action::Double, Action::Stand};
}

} // namespace holecard
