#pragma once

#include "game/payoff.h"
#include "odds/dealer.h"

#include <array>
#include <vector>

namespace holecard {

/// A stake, and how many chips of it a dealer's blackjack would take from the hand.
struct Exposure {
    Stake stake;
    /// 0 where a peek has ruled one out.
    int atRisk = 0;

    /// What a bust gains, where a round that a peek ends counts as 0.
    [[nodiscard]] double ofABust(double blackjackChance) const {
        return -((stake.chips * (1 - blackjackChance)) + (atRisk * blackjackChance));
    }
};

/// What `payoffOf` gives a hand over what a bust would, as a table that fills as it is asked.
class Paybacks {
public:
    /// The rules must outlive it.
    Paybacks(const Rules& rules, Exposure exposure, bool peeks);

    [[nodiscard]] const Exposure& exposure() const { return m_exposure; }
    /// For a hand that stands, whatever its suits.
    [[nodiscard]] double of(int total, int cards, const DealerOdds& odds) const {
        std::uint16_t& place = m_places[total][cards];
        if (place == 0) {
            m_weights.push_back(weightsOf({.total = total, .cards = cards}));
            place = static_cast<std::uint16_t>(m_weights.size());
        }
        return weigh(m_weights[place - 1], odds);
    }
    [[nodiscard]] double of(const FinalHand& hand, const DealerOdds& odds) const {
        return weigh(weightsOf(hand), odds);
    }

private:
    /// For each of the `dealerEndings`.
    using Weights = std::array<double, dealerEndings.size()>;

    [[nodiscard]] Weights weightsOf(FinalHand hand) const;
    static double weigh(const Weights& weights, const DealerOdds& odds) {
        const auto& [seventeen, eighteen, nineteen, twenty, twentyOne, twentyTwo, higher, blackjack] = weights;
        return ((seventeen * odds.totals[0]) + (eighteen * odds.totals[1])) +
               ((nineteen * odds.totals[2]) + (twenty * odds.totals[3])) +
               ((twentyOne * odds.totals[4]) + (blackjack * odds.blackjack)) +
               ((twentyTwo * odds.twentyTwo) + (higher * (odds.bust - odds.twentyTwo)));
    }

    const Rules* m_rules;
    Exposure m_exposure;
    bool m_peeks;
    /// By total and number of cards, from 1.
    mutable std::array<std::array<std::uint16_t, bestTotal + 1>, bestTotal + 1> m_places{};
    mutable std::vector<Weights> m_weights;
};

} // namespace holecard
