#include "strategy/chart_cell.h"

#include "game/legality.h"
#include "game/payoff.h"

#include <algorithm>
#include <set>

namespace holecard {
namespace {

ChartPage pageAfter(ChartPage first, int further) {
    return static_cast<ChartPage>(static_cast<int>(first) + further);
}

ChartRow mainRowOf(std::span<const Card> hand, const Rules& rules) {
    const Total total = totalOf(hand, rules.softAces);
    return isPair(hand) ? ChartRow{.part = ChartPart::Pairs, .number = pointsOf(hand.front().rank)}
                        : ChartRow{.part = total.soft ? ChartPart::Soft : ChartPart::Hard, .number = total.value};
}

} // namespace

std::vector<ChartColumn> chartColumnsOf(const Rules& rules) {
    if (rules.holeCard != HoleCard::Exposed) {
        return {kindsInChartOrder.begin(), kindsInChartOrder.end()};
    }
    std::set<ChartColumn> columns;
    for (CardKind lower = 0; lower < kindCount; ++lower) {
        for (CardKind higher = lower; higher < kindCount; ++higher) {
            if (const std::array shown{cardOfKind(lower), cardOfKind(higher)}; !isBlackjack(rules, shown)) {
                columns.insert(chartColumnOf(shown, rules));
            }
        }
    }
    return {columns.begin(), columns.end()};
}

ChartColumn chartColumnOf(std::span<const Card> dealers, const Rules& rules) {
    return dealers.size() > 1 && rules.holeCard == HoleCard::Exposed ? columnOfTotal(totalOf(dealers, rules.softAces))
                                                                     : kindOf(dealers.front().rank);
}

bool isChartColumn(ChartColumn column) {
    const std::optional<Total> total = totalOfColumn(column);
    return !total || (columnOfTotal(*total) == column && !total->isBust());
}

bool goesByCards(const Rules& rules) {
    return rules.bonuses != Bonuses::None || (rules.doubleAnyCards && isEverAllowed(rules, Action::Double));
}

ChartRow chartRowOf(Total total, int cards, const Rules& rules, Stake stake) {
    ChartRow row{.part = total.soft ? ChartPart::Soft : ChartPart::Hard, .number = total.value};
    if (stake.doubles() == 1 && stake.free > 0) {
        row.page = stake.chips > 0 ? ChartPage::HalfFree : ChartPage::AllFree;
    } else if (stake.doubles() > 0) {
        row.page = pageAfter(ChartPage::Doubled, stake.doubles() - 1);
    } else if (cards + 1 == rules.charlie) {
        row = {.part = ChartPart::Long,
               .number = total.soft ? highestSafeTotal : std::max(total.value, highestSafeTotal)};
    } else if (stake.chips == 0) {
        row.page = ChartPage::Free;
    } else if (cards > 2 && goesByCards(rules)) {
        row.page = pageAfter(ChartPage::ThreeCards, std::min(cards, 6) - 3);
    }
    return row;
}

ChartRow chartRowOf(std::span<const Card> hand, const Rules& rules, Stake stake) {
    if (hand.size() != 2) {
        return chartRowOf(totalOf(hand, rules.softAces), static_cast<int>(hand.size()), rules, stake);
    }
    ChartRow row = mainRowOf(hand, rules);
    const Trio reach = hasSuitBonuses(rules) ? trioWithinReach(hand) : Trio::None;
    if (stake.chips == 0) {
        row.page = ChartPage::Free;
    } else if (reach == Trio::Suited || reach == Trio::Spades) {
        row.page = reach == Trio::Spades ? ChartPage::Spades : ChartPage::OneSuit;
    } else if (reach == Trio::Mixed && row.part != ChartPart::Pairs) {
        row.page = ChartPage::MixedSuits;
    }
    return row;
}

ChartRow swapRowOf(std::span<const Card> hand, const Rules& rules, bool swapped) {
    ChartRow row = !swapped && isBlackjack(rules, hand) ? blackjackRow : mainRowOf(hand, rules);
    row.page = ChartPage::Swap;
    return row;
}

ChartCell chartCellOf(std::span<const Card> hand, std::span<const Card> dealers, const Rules& rules, Stake stake) {
    return {.row = chartRowOf(hand, rules, stake), .up = chartColumnOf(dealers, rules)};
}

} // namespace holecard
