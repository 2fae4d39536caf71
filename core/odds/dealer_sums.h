#pragma once

#include "odds/unseen.h"

#include <array>
#include <cstdint>
#include <vector>

// The inner loop of every analysis: the chance of each total that the dealer stands on, for several shoes at once.

namespace holecard {

inline constexpr std::size_t standingTotals = 5;
/// Those and 22, which has no terms unless a payout tells it from other busts.
inline constexpr std::size_t summedTotals = standingTotals + 1;
inline constexpr std::size_t laneCount = 16;

/// One number for each of the shoes.
struct alignas(64) Lanes {
    std::array<double, laneCount> of;
};

/// All orders of one set of cards are equally likely, so a set is priced once, as a product with a factor for each
/// card. Sets that begin alike share that part of the product, which is a stem.
struct DealerSums {
    /// How many cards of a kind are left after some have been drawn.
    struct Factor {
        std::uint8_t kind = 0;
        std::uint8_t drawn = 0;
    };
    /// Stem 0 is no cards, so the entry at position 0 of `stems` is stem 1.
    struct Stem {
        std::uint16_t parent = 0;
        std::uint8_t factor = 0;
        std::uint8_t cards = 0;
    };
    struct Term {
        /// The orders in which the dealer would draw all of the set.
        float orders = 0;
        std::uint16_t stem = 0;
        /// The last of the set.
        std::uint16_t factor = 0;
    };
    struct Sum {
        /// Those with one factor stand together, and so share its multiplication.
        std::vector<Term> terms;
        /// The first so many stems serve this total and all higher ones.
        std::size_t stemsNeeded = 0;
    };

    std::vector<Factor> factors;
    std::vector<Stem> stems;
    /// For 17 to 22.
    std::array<Sum, summedTotals> totals;
    std::size_t longestStem = 0;
};

enum class Instructions : std::uint8_t { Baseline, Avx2 };

/// The widest that this processor has, and this compiler can choose between.
Instructions bestInstructions();

using ShoeLanes = std::array<Lanes, kindCount>;
using TotalLanes = std::array<Lanes, summedTotals>;

/// Every shoe must hold enough for the dealer to finish. The first `skipped` totals are left 0. `scratch` is only there
/// to be used again.
TotalLanes addUp(const DealerSums& sums, const ShoeLanes& shoes, std::size_t skipped, std::vector<Lanes>& scratch,
                 Instructions instructions);

} // namespace holecard
