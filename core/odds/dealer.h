#pragma once

#include "game/legality.h"
#include "odds/dealer_sums.h"
#include "odds/hand_graph.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

/// How the dealer's hand ends, if it is played out.
struct DealerOdds {
    /// For 17 to 21, without blackjacks.
    std::array<double, standingTotals> totals{};
    double blackjack = 0;
    double bust = 0;
    /// The part of `bust` that is exactly 22, where a payout tells the two apart.
    double twentyTwo = 0;
};

/// The dealer with the cards that are face up. It keeps working space, so it belongs to one thread.
class Dealer {
public:
    Dealer(const Rules& rules, std::span<const Card> shown, Instructions instructions = bestInstructions());
    Dealer(const Rules& rules, CardKind up, Instructions instructions = bestInstructions())
        : Dealer(rules, std::array{cardOfKind(up)}, instructions) {}

    /// A player's total, and what is unseen once it stands.
    struct Standing {
        Unseen shoe;
        int total = 0;
    };

    /// Before any peek.
    DealerOdds oddsFor(const Unseen& shoe);
    /// The same for many hands, at far less cost if like totals come together. A total that pays the hand as a bust
    /// does may be counted as one.
    std::vector<DealerOdds> oddsAgainst(std::span<const Standing> hands);

    [[nodiscard]] Rank up() const { return m_up; }
    [[nodiscard]] double blackjackChance(const Unseen& shoe) const;
    /// The chance that a peek lets the round go on, which is 1 where there is none.
    [[nodiscard]] double chanceOfPlay(const Unseen& shoe) const { return m_peeks ? 1 - blackjackChance(shoe) : 1; }
    /// A blackjack that lies face up ends the round as a peek would.
    [[nodiscard]] bool peeks() const { return m_peeks; }
    /// Whatever order they come in.
    [[nodiscard]] bool canFinishFrom(const Unseen& shoe) const { return m_finished || shoe.points() >= m_pointsNeeded; }

private:
    [[nodiscard]] bool draws(const HandGraph::Hand& hand) const;
    [[nodiscard]] bool isBlackjack(const HandGraph::Hand& hand) const;
    void listSums();
    void addUpBatch(std::span<const Standing> hands, std::span<const std::size_t> batch, std::span<DealerOdds> odds);
    [[nodiscard]] DealerOdds followEachDraw(const Unseen& shoe) const;

    Rules m_rules;
    Rank m_up;
    HandGraph m_hands;
    /// The hole card that makes a blackjack.
    std::optional<CardKind> m_completing;
    /// Where the cards that are shown take no more.
    std::optional<DealerOdds> m_finished;
    bool m_peeks;
    int m_pointsNeeded;
    int m_lowestUnlikeABust;
    Instructions m_instructions;
    DealerSums m_sums;
    std::vector<Lanes> m_scratch;
    std::optional<DealerOdds> m_fromNewDecks;
};

} // namespace holecard
