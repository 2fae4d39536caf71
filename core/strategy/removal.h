#pragma once

#include "game/rules.h"
#include "strategy/counting.h"

#include <vector>

namespace holecard {

/// How well some tags follow what matters, each from 0 to 1.
struct SystemMeasures {
    double bettingCorrelation = 0;
    double playingEfficiency = 0;
    double insuranceCorrelation = 0;
};

/// What taking one card out of one deck does, under a table's other rules. The books measure every system that way.
class RemovalEffects {
public:
    /// Takes a good part of a second.
    explicit RemovalEffects(Rules rules);

    /// On the player's gain in a round, as shares of the bet. They add up to 0 over the deck.
    [[nodiscard]] const KindChances& onTheGain() const { return m_onTheGain; }
    [[nodiscard]] SystemMeasures measure(const Tags& tags) const;

private:
    struct Decision {
        double chance = 0;
        /// What one answer gains over the other, from a full deck.
        double lead = 0;
        KindChances effects{};
    };

    [[nodiscard]] KindChances centred(KindChances values) const;
    [[nodiscard]] double covariance(const KindChances& one, const KindChances& other) const;
    [[nodiscard]] double correlation(const KindChances& one, const KindChances& other) const;
    /// For a player who knows a share of the lead's swings.
    [[nodiscard]] double gainFromVarying(const Decision& decision, double known) const;

    Unseen m_deck;
    KindChances m_onTheGain{};
    KindChances m_onInsurance{};
    std::vector<Decision> m_decisions;
};

} // namespace holecard
