#pragma once

#include "odds/fresh_shoe.h"
#include "strategy/chart_cell.h"

#include <map>
#include <optional>
#include <vector>

namespace holecard {

/// What the hands of each cell would gain by each action, weighed by how often they come up.
class ChartVotes {
public:
    /// The rules must outlive it.
    ChartVotes(const Rules& rules, const std::vector<AgainstDealer>& analysed);

    /// Best first, and ending in `Hit` or `Stand`. Empty if no hand of that cell comes up.
    [[nodiscard]] std::vector<Action> actionsAt(ChartCell cell) const;

private:
    struct Lead {
        double overHitting = 0;
        double overStanding = 0;
    };
    struct Votes {
        /// Over standing.
        double hitting = 0;
        /// Of the other actions.
        std::map<Action, Lead> leads;

        void add(Action action, double chance, double gain, double hit, double stand);
    };

    void add(const Opening& opening, ChartColumn column, double chance);
    void add(const LaterHand& hand, ChartColumn column, double chance);

    const Rules* m_rules;
    std::map<ChartCell, Votes> m_votes;
    /// By their totals, for those that no other two cards make.
    std::map<ChartCell, Votes> m_pairs;
};

} // namespace holecard
