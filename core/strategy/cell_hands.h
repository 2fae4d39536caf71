#pragma once

#include "odds/fresh_shoe.h"
#include "strategy/chart.h"

#include <map>
#include <span>
#include <vector>

namespace holecard {

/// An opening against one start of the dealer's. The positions hold in any shoe's first round under the same rules.
struct OpeningAt {
    std::size_t start = 0;
    std::size_t opening = 0;

    [[nodiscard]] const Opening& in(std::span<const AgainstDealer> round) const {
        return round[start].openings[opening];
    }
};

/// One hand that a reader would look up in a cell.
struct CellHand {
    double chance = 0;
    /// The hand's cards and the dealer's.
    KindCounts seen{};
    ActionValues gains;
    bool isOpening = true;
    /// The hand itself or, for a longer one, two cards of the same total.
    OpeningAt like;
};

/// For each cell of the main page, with its openings first. `round` is analysed with `Detail::EveryHand`.
std::map<ChartCell, std::vector<CellHand>> handsByCell(const Chart& chart, std::span<const AgainstDealer> round);

} // namespace holecard
