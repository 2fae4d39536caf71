#include "common/chart_layout.h"

#include <algorithm>
#include <map>

namespace holecard {
namespace {

bool areAlike(const Chart& chart, ChartRow first, ChartRow second) {
    return std::ranges::all_of(chart.columns(), [&](ChartColumn up) {
        return chart.actionsAt({.row = first, .up = up}) == chart.actionsAt({.row = second, .up = up});
    });
}

/// The up cards, or else the dealer's hard totals that cannot bust, those that can, and the soft ones.
std::map<int, std::vector<ChartColumn>> groupsOfColumns(const Chart& chart) {
    std::map<int, std::vector<ChartColumn>> groups;
    for (const ChartColumn column : chart.columns()) {
        const Total total = totalOfColumn(column).value_or(Total());
        groups[total.soft ? 2 : static_cast<int>(total.value > highestSafeTotal)].push_back(column);
    }
    return groups;
}

bool startsALeaf(ChartPage page) {
    return page == ChartPage::ThreeCards || page == ChartPage::MixedSuits || page == ChartPage::Free ||
           page == ChartPage::Doubled || page == ChartPage::HalfFree;
}

ChartBand bandOf(ChartRow row) {
    return {.part = row.part, .numbers = {.lowest = row.number, .highest = row.number}, .page = row.page};
}

std::vector<std::vector<ChartBlock>> blocksByLeaf(const Chart& chart, std::span<const IndexPlay> plays) {
    std::vector<std::vector<ChartBlock>> leaves(2);
    for (const ChartPart part : allChartParts) {
        leaves[0].push_back(bandsOf(chart, part, plays));
        leaves[1].emplace_back();
    }
    for (const ChartRow row : chart.rows(ChartPage::Swap)) {
        leaves[1].at(static_cast<std::size_t>(row.part)).push_back(bandOf(row));
    }
    for (const ChartPage page : exceptionPages) {
        leaves.resize(leaves.size() + (startsALeaf(page) ? 1 : 0));
        std::ranges::transform(chart.rows(page), std::back_inserter(leaves.back().emplace_back()), bandOf);
    }
    for (std::vector<ChartBlock>& blocks : leaves) {
        std::erase_if(blocks, [](const ChartBlock& block) { return block.empty(); });
    }
    std::erase_if(leaves, [](const std::vector<ChartBlock>& blocks) { return blocks.empty(); });
    return leaves;
}

} // namespace

bool ChartLeaf::holds(ChartCell cell) const {
    return std::ranges::count(columns, cell.up) > 0 &&
           std::ranges::any_of(blocks, [cell](const ChartBlock& block) { return block.front().page == cell.row.page; });
}

ChartBlock bandsOf(const Chart& chart, ChartPart part, std::span<const IndexPlay> plays) {
    const auto hasPlay = [plays](ChartRow row) {
        return std::ranges::any_of(plays, [row](const IndexPlay& play) { return play.cell && play.cell->row == row; });
    };
    const std::vector<ChartRow> rows = chart.rows(part);
    ChartBlock bands;
    bool joinsTheLast = false;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto isLike = [&](ChartRow other) {
            return areAlike(chart, *row, other) && !hasPlay(*row) && !hasPlay(other);
        };
        if (part != ChartPart::Pairs && !bands.empty() && (joinsTheLast || std::all_of(rows.begin(), row, isLike))) {
            bands.back().numbers.highest = row->number;
        } else {
            bands.push_back({.part = part, .numbers = {.lowest = row->number, .highest = row->number}});
        }
        joinsTheLast = std::all_of(row, rows.end(), isLike);
    }
    return bands;
}

std::vector<ChartLeaf> leavesOf(const Chart& chart, std::span<const IndexPlay> plays) {
    std::vector<ChartLeaf> leaves;
    for (const std::vector<ChartBlock>& blocks : blocksByLeaf(chart, plays)) {
        for (const auto& [group, columns] : groupsOfColumns(chart)) {
            leaves.push_back({.columns = columns, .blocks = blocks});
        }
    }
    return leaves;
}

} // namespace holecard
