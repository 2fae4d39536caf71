#include "strategy/chart_rule.h"

#include <algorithm>
#include <vector>

namespace holecard {
namespace {

ChartColumn columnAt(const ChartRule& rule, int number) {
    return rule.dealerIsSoft ? columnOfTotal({.value = number, .soft = *rule.dealerIsSoft})
                             : kindsInChartOrder.at(number - 2);
}

int numberOf(ChartColumn column) {
    return totalOfColumn(column).value_or(Total{.value = column == aceKind ? aceAsUpCard : pointsOfKind(column)}).value;
}

/// The columns of one sort with this one.
Range limitsAround(const Chart& chart, ChartColumn column) {
    const auto isAlike = [&](ChartColumn other) {
        return totalOfColumn(other).value_or(Total()).soft == totalOfColumn(column).value_or(Total()).soft;
    };
    std::vector<ChartColumn> alike;
    std::ranges::copy_if(chart.columns(), std::back_inserter(alike), isAlike);
    return {.lowest = numberOf(alike.front()), .highest = numberOf(alike.back())};
}

/// The widest range around the number, and within the limits, over which the test holds.
template <typename Test>
Range stretch(int number, Range limits, Test holds) {
    Range range{.lowest = number, .highest = number};
    while (range.lowest > limits.lowest && holds(range.lowest - 1)) {
        --range.lowest;
    }
    while (range.highest < limits.highest && holds(range.highest + 1)) {
        ++range.highest;
    }
    return range;
}

} // namespace

ChartRule ruleAt(const Chart& chart, ChartCell cell, std::span<const Action> legal) {
    cell = chart.shownAs(cell).value_or(cell);
    ChartRule rule{.part = cell.row.part, .page = cell.row.page, .action = chart.choose(cell, legal)};
    if (const std::optional<Total> total = totalOfColumn(cell.up)) {
        rule.dealerIsSoft = total->soft;
    }
    // Only what changes this cell's answer is set aside, so that the rule stays true of other hands.
    std::vector allowed{Action::Hit, Action::Stand, Action::Double, Action::Split, Action::Surrender};
    // Before a peek, all that is asked is whether to surrender.
    if (std::ranges::count(legal, Action::Decline) > 0) {
        allowed = {Action::Surrender, Action::Decline};
    }
    for (const Action better : chart.actionsAt(cell)) {
        if (better == rule.action || std::ranges::count(allowed, better) == 0) {
            break;
        }
        rule.barred = rule.barred.value_or(better);
        std::erase(allowed, better);
    }

    const auto playsSo = [&](int number, int up) {
        return chart.choose({.row = {.part = rule.part, .number = number, .page = rule.page}, .up = columnAt(rule, up)},
                            allowed) == rule.action;
    };
    const int up = numberOf(cell.up);
    const Range columns = limitsAround(chart, cell.up);
    const auto runAt = [&](int number) {
        return stretch(up, columns, [&](int other) { return playsSo(number, other); });
    };
    rule.upCards = runAt(cell.row.number);
    rule.numbers = {.lowest = cell.row.number, .highest = cell.row.number};
    if (rule.part != ChartPart::Pairs && !isForSuits(rule.page)) {
        const std::vector<ChartRow> rows = chart.rows(rule.part);
        rule.numbers =
            stretch(cell.row.number, {.lowest = rows.front().number, .highest = rows.back().number}, [&](int number) {
                const Range run = runAt(number);
                return playsSo(number, up) && run.lowest == rule.upCards.lowest && run.highest == rule.upCards.highest;
            });
        rule.fromTheTop = rule.numbers.lowest == rows.front().number;
        rule.toTheBottom = rule.numbers.highest == rows.back().number;
    }
    for (int each = rule.upCards.lowest; each <= rule.upCards.highest; ++each) {
        rule.dealerBusts +=
            chart.dealerBustsAt(columnAt(rule, each)) / (rule.upCards.highest - rule.upCards.lowest + 1);
    }
    return rule;
}

} // namespace holecard
