#include "strategy/cell_hands.h"

#include <algorithm>

namespace holecard {
namespace {

using HandsByCell = std::map<ChartCell, std::vector<CellHand>>;

/// Of a hand against its up card. All that are rarer come to too little to move an index.
constexpr double rarestHand = 1e-5;

KindCounts with(KindCounts kinds, std::span<const Card> cards) {
    for (const Card card : cards) {
        ++kinds.at(kindOf(card.rank));
    }
    return kinds;
}

void addOpenings(HandsByCell& cells, const Rules& rules, const AgainstDealer& against, std::size_t start) {
    for (std::size_t position = 0; position < against.openings.size(); ++position) {
        const Opening& opening = against.openings[position];
        const ChartCell cell = chartCellOf(opening.cards, against.shown, rules);
        if (opening.gains.of(Action::Hit) && cell.row.page == ChartPage::Main) {
            cells[cell].push_back({.chance = against.chance * opening.chance,
                                   .seen = with(with({}, opening.cards), against.shown),
                                   .gains = opening.gains,
                                   .like = {.start = start, .opening = position}});
        }
    }
}

void addLaterHands(HandsByCell& cells, const Chart& chart, const AgainstDealer& against) {
    const ChartColumn column = chartColumnOf(against.shown, chart.rules());
    for (const LaterHand& later : against.later) {
        if (!later.hitting || later.stake != Stake() || later.chance < rarestHand) {
            continue;
        }
        const ChartCell cell{.row = chartRowOf(later.total, later.cards, chart.rules()), .up = column};
        const auto found = cells.find(chart.shownAs(cell).value_or(cell));
        if (found == cells.end()) {
            continue;
        }
        CellHand hand{.chance = against.chance * later.chance, .isOpening = false, .like = found->second.front().like};
        std::ranges::copy(later.kinds, hand.seen.begin());
        hand.seen = with(hand.seen, against.shown);
        hand.gains.add(Action::Stand, later.standing);
        hand.gains.add(Action::Hit, *later.hitting);
        if (later.doubling) {
            hand.gains.add(Action::Double, *later.doubling);
        }
        found->second.push_back(std::move(hand));
    }
}

} // namespace

HandsByCell handsByCell(const Chart& chart, std::span<const AgainstDealer> round) {
    HandsByCell cells;
    for (std::size_t start = 0; start < round.size(); ++start) {
        if (round[start].chanceOfPlay > 0) {
            addOpenings(cells, chart.rules(), round[start], start);
        }
    }
    for (const AgainstDealer& against : round) {
        if (against.chanceOfPlay > 0) {
            addLaterHands(cells, chart, against);
        }
    }
    return cells;
}

} // namespace holecard
