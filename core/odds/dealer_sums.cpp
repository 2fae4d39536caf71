#include "odds/dealer_sums.h"

#include "odds/dealer_loops.h"

namespace holecard {

Instructions bestInstructions() {
#ifdef HOLECARD_AVX2_COPY
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return Instructions::Avx2;
    }
#endif
    return Instructions::Baseline;
}

TotalLanes addUp(const DealerSums& sums, const ShoeLanes& shoes, std::size_t skipped, std::vector<Lanes>& scratch,
                 [[maybe_unused]] Instructions instructions) {
    scratch.resize(sums.factors.size() + (sums.longestStem + 1) + (sums.stems.size() + 1));
#ifdef HOLECARD_AVX2_COPY
    if (instructions == Instructions::Avx2) {
        return addUpWithAvx2(sums, shoes, skipped, scratch.data());
    }
#endif
    return addUpPlainly(sums, shoes, skipped, scratch.data());
}

} // namespace holecard
