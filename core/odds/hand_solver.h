#pragma once

#include "game/action.h"
#include "odds/dealer.h"
#include "odds/hand_graph.h"

#include <cstdint>
#include <span>
#include <vector>

namespace holecard {

/// Finds what hands are worth against one up card, by induction from the longest back to the first.
///
/// It works in payback: what a stake of 1 brings back on average, which is 2 for a win and 0 for a loss. A dealer
/// blackjack pays back nothing, and the hole card counts as drawn last, which is as likely. So no step needs to know
/// of a peek, and what a peek tells about the player's draws comes out when `gain` is divided by the chance of play.
class HandSolver {
public:
    using Index = HandGraph::Index;
    /// For each hand of the graph: `Hit`, `Stand` or `Double`.
    using Plan = std::vector<Action>;

    /// The graph and the dealer must outlive it.
    HandSolver(const Rules& rules, const HandGraph& hands, Dealer& dealer);

    /// Every hand, played as well as it can be. `shoe` is what is unseen at the graph's first hand.
    void solve(const Unseen& shoe);
    /// Only the hands that the plan leads to from `start`, played by it.
    void follow(const Plan& plan, const Unseen& shoe, Index start);

    /// For `Hit`, `Stand` or `Double`: the expected gain, counting a round that a peek ends as 0.
    [[nodiscard]] double gain(Index hand, Action action) const;
    [[nodiscard]] bool prefersHit(Index hand) const { return m_playedOn[hand] > m_standing[hand]; }
    /// At 21 and at a Charlie.
    [[nodiscard]] bool stops(Index hand) const;

    [[nodiscard]] Unseen unseenAt(Index hand) const { return m_shoe.without((*m_hands)[hand].drawn); }
    [[nodiscard]] const HandGraph& hands() const { return *m_hands; }
    [[nodiscard]] Dealer& dealer() const { return *m_dealer; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }

private:
    void begin(const Unseen& shoe, Index start);
    void markDraws(Index hand, std::uint8_t need);
    void markStanding(Index hand);
    void priceStanding();
    [[nodiscard]] bool isCharlie(Index hand) const;
    [[nodiscard]] double paybackOfStanding(Index hand, const DealerOdds& odds) const;
    [[nodiscard]] double afterOneCard(Index hand, const std::vector<double>& paybacks) const;

    Rules m_rules;
    double m_paybackOfTie;
    const HandGraph* m_hands;
    Dealer* m_dealer;
    Unseen m_shoe;
    int m_shoeSize = 0;

    /// For each hand of the graph. The paybacks of a bust stay 0.
    std::vector<std::uint8_t> m_needs;
    std::vector<double> m_standing;
    std::vector<double> m_playedOn;

    /// By total, with all below 18 together.
    std::array<std::vector<Index>, standingTotals> m_stood;
    std::vector<Index> m_hit;
    std::vector<Dealer::Standing> m_questions;
};

} // namespace holecard
