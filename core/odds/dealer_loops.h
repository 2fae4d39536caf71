#pragma once

#include "odds/dealer_sums.h"

#include <span>

// The loops are plain, and each compiler turns them into the vector instructions that every processor of its target
// has: SSE2 or NEON. GCC and Clang can also make a second copy for AVX2.

#if defined(__GNUC__) && defined(__x86_64__)
#define HOLECARD_AVX2_COPY
#define HOLECARD_IN_EACH_COPY [[gnu::always_inline]] inline
#else
#define HOLECARD_IN_EACH_COPY inline
#endif

namespace holecard {

// All is read before anything is written, so that no compiler need fear an overlap. GCC 12 loses a `restrict` when it
// inlines, and assigning the whole struct would go by way of the stack.
template <class OfLane>
HOLECARD_IN_EACH_COPY void fillLanes(Lanes& result, OfLane ofLane) {
    std::array<double, laneCount> values{};
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        values[lane] = ofLane(lane);
    }
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        result.of[lane] = values[lane];
    }
}

HOLECARD_IN_EACH_COPY void addUpTerms(Lanes& result, std::span<const DealerSums::Term> terms, const Lanes* stems,
                                      const Lanes* factors) {
    Lanes sum{};
    for (auto term = terms.begin(); term != terms.end();) {
        const std::uint16_t factor = term->factor;
        Lanes sharing{};
        for (; term != terms.end() && term->factor == factor; ++term) {
            const double orders = term->orders;
            fillLanes(sharing,
                      [&](std::size_t lane) { return sharing.of[lane] + (orders * stems[term->stem].of[lane]); });
        }
        fillLanes(sum, [&](std::size_t lane) { return sum.of[lane] + (sharing.of[lane] * factors[factor].of[lane]); });
    }
    fillLanes(result, [&](std::size_t lane) { return sum.of[lane]; });
}

HOLECARD_IN_EACH_COPY TotalLanes addUpPlainly(const DealerSums& sums, const ShoeLanes& shoes, std::size_t skipped,
                                              Lanes* scratch) {
    Lanes* const factors = scratch;
    Lanes* const perCardLeft = factors + sums.factors.size();
    Lanes* const stems = perCardLeft + sums.longestStem + 1;

    Lanes size{};
    for (const Lanes& kind : shoes) {
        fillLanes(size, [&](std::size_t lane) { return size.of[lane] + kind.of[lane]; });
    }
    // A set of more cards than the shoe holds has a factor of 0 already, so any divisor but 0 will do for it. This is
    // lost in rounding beside any other whole number.
    constexpr double tiny = 1e-20;
    for (std::size_t drawn = 0; drawn <= sums.longestStem; ++drawn) {
        const auto gone = static_cast<double>(drawn);
        fillLanes(perCardLeft[drawn], [&](std::size_t lane) { return 1 / (size.of[lane] - gone + tiny); });
    }
    Lanes* factor = factors;
    for (const DealerSums::Factor from : sums.factors) {
        fillLanes(*factor, [&](std::size_t lane) { return shoes[from.kind].of[lane] - from.drawn; });
        ++factor;
    }

    // A stem takes in the divisor of the card that follows it.
    Lanes* stem = stems;
    *stem = perCardLeft[0];
    for (const DealerSums::Stem from : std::span(sums.stems).first(sums.totals[skipped].stemsNeeded)) {
        ++stem;
        fillLanes(*stem, [&](std::size_t lane) {
            return stems[from.parent].of[lane] * factors[from.factor].of[lane] * perCardLeft[from.cards].of[lane];
        });
    }

    TotalLanes totals{};
    for (std::size_t total = skipped; total < summedTotals; ++total) {
        addUpTerms(totals[total], sums.totals[total].terms, stems, factors);
    }
    return totals;
}

#ifdef HOLECARD_AVX2_COPY
[[gnu::target("avx2,fma")]] TotalLanes addUpWithAvx2(const DealerSums& sums, const ShoeLanes& shoes,
                                                     std::size_t skipped, Lanes* scratch);
#endif

} // namespace holecard
