#pragma once

#include "odds/analysis.h"
#include "strategy/chart_rule.h"
#include "strategy/playbook.h"
#include "strategy/standard.h"

#include <optional>
#include <vector>

namespace holecard {

/// All that the coach knows about one decision. The values are always for the cards left, whatever the standard.
struct Advice {
    /// Of the actions that the table allows now.
    ActionValues values;
    DealerOdds dealer;
    Action basic = Action::Stand;
    /// At the count. It is the basic action unless an index play has a say.
    Action indexed = Action::Stand;
    std::optional<IndexPlay> indexPlay;
    int count = 0;

    /// None for insurance.
    std::optional<ChartCell> cell;
    /// The part of the chart that gives the basic action, where there is a cell.
    ChartRule rule;
    Total total;
    /// The seat's opening bet, which is the unit of the values.
    Money bet;
    /// Of the hand's next card, and of the hole card.
    double bustChance = 0;
    double tenChance = 0;
    /// `Insure` takes even money, and the values are of the whole hand.
    bool evenMoney = false;
    /// The house would stake the basic action.
    bool isFree = false;
    bool hasBonuses = false;
    std::vector<Card> hand;
    std::vector<Card> dealersCards;

    [[nodiscard]] bool isAboutASwap() const { return cell && cell->row == swapRow; }

    /// Where the chart's action is as good as any, it is the perfect one too.
    [[nodiscard]] Action advised(Standard standard) const;
    /// The advised action's value less this one's. It is below 0 where the cards left favour leaving the chart.
    [[nodiscard]] double costOf(Action action, Standard standard) const;
    [[nodiscard]] bool isMiss(Action action, Standard standard) const;
    /// A miss that also costs something with the cards left.
    [[nodiscard]] bool isCostly(Action action, Standard standard) const;
};

/// A hand must be waiting, and the chart must be for the table's rules.
Advice adviseOn(const TableView& table, const Chart& chart);
/// The advice, if the action leaves basic strategy and costs something with the cards left. It is quick if it does not.
std::optional<Advice> slipIn(const TableView& table, Action action, const Chart& chart);
/// For a bet of one chip.
Advice adviseOn(const Situation& situation, const Chart& chart);
Advice adviseOn(const TableView& table, const Playbook& playbook, int count);

} // namespace holecard
