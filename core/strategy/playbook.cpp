#include "strategy/playbook.h"

#include "game/legality.h"

#include <algorithm>
#include <utility>

namespace holecard {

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

Action Playbook::choose(ChartCell cell, int count, std::span<const Action> legal) const {
    if (std::ranges::none_of(m_plays, [&](const IndexPlay& play) { return applies(play, cell); })) {
        return m_chart.choose(cell, legal);
    }
    const std::vector<Action>& basic = m_chart.actionsAt(cell);
    const auto isLegal = [legal](Action action) { return std::ranges::count(legal, action) > 0; };
    const auto isTaken = [&](Action action) {
        return isLegal(action) && takes(cell, action, count).value_or(std::ranges::count(basic, action) > 0);
    };
    // The chart may name surrender only for a pair that cannot be split.
    const bool splitComesFirst = basic.front() == Action::Split && !takes(cell, Action::Surrender, count).has_value();
    if (splitComesFirst && isTaken(Action::Split)) {
        return Action::Split;
    }
    for (const Action action : {Action::Surrender, Action::Split, Action::Double, Action::Stand}) {
        if (isTaken(action)) {
            return action;
        }
    }
    return isLegal(Action::Hit) ? Action::Hit : quietestOf(legal);
}

Action Playbook::answerToInsurance(int count) const {
    const bool insures =
        takes(std::nullopt, Action::Insure, count).value_or(m_chart.answerToInsurance() == Action::Insure);
    return insures ? Action::Insure : Action::Decline;
}

std::optional<bool> Playbook::takes(std::optional<ChartCell> cell, Action action, int count) const {
    const auto play = std::ranges::find_if(
        m_plays, [&](const IndexPlay& each) { return each.action == action && applies(each, cell); });
    return play == m_plays.end() ? std::nullopt : std::optional(play->isTakenAt(count));
}

} // namespace holecard
