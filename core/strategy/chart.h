#pragma once

#include "game/action.h"
#include "strategy/chart_cell.h"

#include <map>
#include <span>
#include <vector>

namespace holecard {

struct AgainstDealer;
class ChartVotes;

/// Basic strategy for a set of rules, with their house edge. It goes by a hand's total, and not by its cards.
class Chart {
public:
    /// Analyses a fresh shoe, which takes some milliseconds, and up to a second where hands are swapped.
    explicit Chart(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    /// The share of an opening bet that the best play loses, off a fresh shoe. Below 0 the player has the edge.
    [[nodiscard]] double houseEdge() const { return m_houseEdge; }
    /// By up card, off a fresh shoe, and given that no blackjack has ended the round.
    [[nodiscard]] const KindChances& dealerBusts() const { return m_dealerBusts; }
    [[nodiscard]] double dealerBustsAt(ChartColumn column) const { return m_bustsByColumn.at(column); }

    /// These are in the order that charts are printed in.
    [[nodiscard]] const std::vector<ChartColumn>& columns() const { return m_columns; }
    [[nodiscard]] std::vector<ChartRow> rows(ChartPart part) const;
    /// Only those that depart from the main page somewhere, or for a doubled hand from standing.
    [[nodiscard]] std::vector<ChartRow> rows(ChartPage page) const;
    /// The cell that a reader goes by. None for a doubled hand that always stands.
    [[nodiscard]] std::optional<ChartCell> shownAs(ChartCell cell) const;

    /// Best first, and ending in `Hit` or `Stand`.
    [[nodiscard]] const std::vector<Action>& actionsAt(ChartCell cell) const;
    /// The first of a cell's actions that is legal, or else the quietest.
    [[nodiscard]] Action choose(ChartCell cell, std::span<const Action> legal) const;
    [[nodiscard]] Action answerToInsurance() const { return m_insurance; }

    /// On the page for swaps: what two cards gain, in hundredths of their bet.
    [[nodiscard]] int worthAt(ChartCell cell) const { return m_worths.at(cell); }
    /// Of each of a seat's two hands.
    struct SwapWorths {
        std::array<int, 2> kept{};
        std::array<int, 2> swapped{};
    };
    [[nodiscard]] SwapWorths worthsOfSwap(std::span<const Card> first, std::span<const Card> second,
                                          ChartColumn column) const;
    /// Whichever gives the higher sum of those.
    [[nodiscard]] Action answerToSwap(std::span<const Card> first, std::span<const Card> second,
                                      ChartColumn column) const;

private:
    void noteDealersBusts(const std::vector<AgainstDealer>& analysed);
    void fillException(ChartRow row, const ChartVotes& votes);
    [[nodiscard]] std::vector<Action> exceptionAt(ChartCell cell, const ChartVotes& votes) const;
    void noteWorths(const std::vector<AgainstDealer>& analysed);

    Rules m_rules;
    std::vector<ChartColumn> m_columns;
    double m_houseEdge = 0;
    KindChances m_dealerBusts{};
    std::map<ChartColumn, double> m_bustsByColumn;
    Action m_insurance;
    std::map<ChartCell, std::vector<Action>> m_cells;
    std::vector<ChartRow> m_exceptions;
    std::map<ChartCell, int> m_worths;
};

} // namespace holecard
