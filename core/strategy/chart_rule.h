#pragma once

#include "strategy/chart.h"

#include <optional>
#include <span>

namespace holecard {

/// An ace comes last among the up cards of a chart, so a rule counts it as this.
inline constexpr int aceAsUpCard = 11;

/// A rectangle of the chart that has one play throughout, such as "stand on 13 to 16 against 2 to 6".
struct ChartRule {
    ChartPart part = ChartPart::Hard;
    ChartPage page = ChartPage::Main;
    Range numbers;
    /// Whether it reaches the first row of its part, and the last.
    bool fromTheTop = false;
    bool toTheBottom = false;
    /// From 2 to `aceAsUpCard`, or else the totals of both the dealer's cards.
    Range upCards;
    /// For those totals: whether they are the soft ones.
    std::optional<bool> dealerIsSoft;
    Action action = Action::Stand;
    /// A better play that the hand may not make.
    std::optional<Action> barred;
    /// The mean over its up cards.
    double dealerBusts = 0;
};

/// The cell's run of up cards, with the rows beside it that have the very same run. A pair is a rule by itself.
ChartRule ruleAt(const Chart& chart, ChartCell cell, std::span<const Action> legal);

} // namespace holecard
