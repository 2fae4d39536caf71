#pragma once

#include "strategy/playbook.h"

#include <QString>

#include <span>
#include <vector>

namespace holecard {

// How a chart is set out, in both programs and on paper.

/// Rows of a chart that are shown as one.
struct ChartBand {
    ChartPart part = ChartPart::Hard;
    Range numbers;
    ChartPage page = ChartPage::Main;

    [[nodiscard]] bool contains(ChartRow row) const {
        return row.part == part && row.page == page && numbers.contains(row.number);
    }
    [[nodiscard]] ChartRow firstRow() const { return {.part = part, .number = numbers.lowest, .page = page}; }
};

/// The rows under one heading.
using ChartBlock = std::vector<ChartBand>;

/// What is on show at one time. A classic chart is one leaf.
struct ChartLeaf {
    /// Ten at most.
    std::vector<ChartColumn> columns{kindsInChartOrder.begin(), kindsInChartOrder.end()};
    std::vector<ChartBlock> blocks;

    [[nodiscard]] ChartPage firstPage() const { return blocks.front().front().page; }
    [[nodiscard]] bool holds(ChartCell cell) const;
};

/// The rows of a part, with the like ones at either end joined. A row with an index play is like no other.
ChartBlock bandsOf(const Chart& chart, ChartPart part, std::span<const IndexPlay> plays = {});
std::vector<ChartLeaf> leavesOf(const Chart& chart, std::span<const IndexPlay> plays = {});

} // namespace holecard
