#pragma once

#include "game/action.h"
#include "game/legality.h"
#include "odds/dealer.h"
#include "odds/hand_graph.h"
#include "odds/paybacks.h"

#include <vector>

namespace holecard {

/// How a hand is held, beside its cards.
struct Holding {
    Stake stake;
    bool split = false;
    /// It was dealt, or is the first of those that a dealt hand was split into.
    bool hasOpeningBet = true;
};

/// Finds what hands are worth against the dealer's face-up cards, by induction from the longest back to the first.
///
/// It works in payback: what a hand gains on average over a bust. The hole card counts as drawn last, which is as
/// likely, and a blackjack that a peek finds pays back nothing. So no step needs to know of a peek, and what a peek
/// tells about the player's draws comes out when `gain` is divided by the chance of play.
///
/// Each stake that doubling can lead to is a layer, with its own value and action for every hand. Layer 0 is the
/// holding's.
class HandSolver {
public:
    using Index = HandGraph::Index;
    /// For each layer and each hand of the graph: `Hit`, `Stand`, `Double` or, for a rescue, `Surrender`.
    using Plan = std::vector<std::vector<Action>>;

    /// The rules, the graph and the dealer must outlive it.
    HandSolver(const Rules& rules, const HandGraph& hands, Dealer& dealer, Holding holding = {});

    /// Every hand, played as well as it can be. `shoe` is what is unseen at the graph's first hand.
    void solve(const Unseen& shoe);
    /// The same for the hands that another has solved, at a small part of the cost. It may have another holding.
    void solveLike(const HandSolver& solved);
    /// Only the hands that the plan leads to from `start`, played by it.
    void follow(const Plan& plan, const Unseen& shoe, Index start);

    /// The expected gain of an action but a split, counting a round that a peek ends as 0.
    [[nodiscard]] double gain(Index hand, Action action, std::size_t layer = 0) const;
    /// That of standing on it, where its suits or its being a blackjack decide more than the graph knows.
    [[nodiscard]] double gainOfStanding(Index hand, const FinalHand& known) const;
    [[nodiscard]] bool prefersHit(Index hand) const { return m_prefersHit[hand] != 0; }
    [[nodiscard]] Plan plan() const;

    [[nodiscard]] std::size_t layerCount() const { return m_layers.size(); }
    [[nodiscard]] Stake stakeOf(std::size_t layer) const { return m_layers[layer].paybacks.exposure().stake; }
    [[nodiscard]] HandState stateAt(Index hand, std::size_t layer = 0) const;
    [[nodiscard]] std::size_t layerAfterDouble(Index hand, std::size_t layer) const;

    [[nodiscard]] Unseen unseenAt(Index hand) const { return m_shoe.without((*m_hands)[hand].drawn); }
    [[nodiscard]] const HandGraph& hands() const { return *m_hands; }
    [[nodiscard]] Dealer& dealer() const { return *m_dealer; }
    [[nodiscard]] const Rules& rules() const { return *m_rules; }
    [[nodiscard]] const Holding& holding() const { return m_holding; }

private:
    struct Layer {
        Paybacks paybacks;
        std::size_t afterPaidDouble = 0;
        /// For each hand of the graph. A bust's stays 0.
        std::vector<double> values;
        std::vector<Action> actions;
    };
    /// A hand that comes up in a layer.
    struct Visit {
        Index hand = 0;
        std::uint8_t layer = 0;
        bool mayHit = false;
        bool mayDouble = false;
        bool mayRescue = false;
    };

    void addLayers(Stake stake);
    void begin(const Unseen& shoe, Index start);
    void listEveryChoice();
    void visit(const Visit& visit);
    void markDraws(Index hand, std::size_t layer);
    void markStanding(Index hand);
    void priceStanding();
    void chooseBackwards();
    [[nodiscard]] double payback(Index hand, Action action, std::size_t layer) const;
    [[nodiscard]] double paybackOfStanding(Index hand, std::size_t layer) const;
    [[nodiscard]] double paybackOfTrio(Index hand, std::size_t layer) const;
    [[nodiscard]] double ofABust(Index hand, std::size_t layer) const;
    [[nodiscard]] double afterOneCard(Index hand, const std::vector<double>& paybacks) const;

    const Rules* m_rules;
    const HandGraph* m_hands;
    Dealer* m_dealer;
    Holding m_holding;
    bool m_hasTrios;
    Unseen m_shoe;
    int m_shoeSize = 0;
    std::vector<Layer> m_layers;
    std::size_t m_afterFreeDouble = 0;

    /// For each hand of the graph: a bit for each layer that it comes up in, and its place among `m_odds`.
    std::vector<std::uint8_t> m_needs;
    std::vector<Index> m_placeOfOdds;
    std::vector<std::uint8_t> m_prefersHit;
    std::vector<Visit> m_visits;
    /// By total, with all below 18 together.
    std::array<std::vector<Index>, standingTotals> m_stood;
    std::vector<Dealer::Standing> m_questions;
    std::vector<DealerOdds> m_odds;
};

} // namespace holecard
