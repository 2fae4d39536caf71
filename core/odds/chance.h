#pragma once

#include "game/round_record.h"

#include <array>
#include <cstdint>

namespace holecard {

/// How often something came up, beside how often chance says that it should have.
struct Frequency {
    std::int64_t trials = 0;
    std::int64_t observed = 0;
    double expected = 0;
    double variance = 0;

    void add(bool cameUp, double probability);
    Frequency& operator+=(const Frequency& other);

    /// Fair cards put the count between these two about 19 times in 20.
    [[nodiscard]] std::int64_t lowestNormal() const;
    [[nodiscard]] std::int64_t highestNormal() const;
    [[nodiscard]] bool isNormal() const { return lowestNormal() <= observed && observed <= highestNormal(); }
};

/// Each probability is taken from the cards that were left at that moment. A fixed one, such as 1 in 13, would drift
/// from a fair shoe's counts, because when a round or a shoe ends depends on the cards.
struct Frequencies {
    std::array<Frequency, rankCount> ranks;
    /// Among the players' first two cards, at tables that have blackjacks.
    Frequency blackjacks;
    /// Among the rounds in which the dealer had to play the hand out.
    Frequency dealerBusts;

    void add(const RoundRecord& record);
    Frequencies& operator+=(const Frequencies& other);
};

/// `unseen` includes the hole card. Where the dealer peeks, it is known not to make a blackjack.
double dealerBustChance(const Rules& rules, Rank upCard, const RankCounts& unseen);

} // namespace holecard
