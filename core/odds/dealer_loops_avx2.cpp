#include "odds/dealer_loops.h"

namespace holecard {

#ifdef HOLECARD_AVX2_COPY
[[gnu::target("avx2,fma"), gnu::flatten]] TotalLanes addUpWithAvx2(const DealerSums& sums, const ShoeLanes& shoes,
                                                                   std::size_t skipped, Lanes* scratch) {
    return addUpPlainly(sums, shoes, skipped, scratch);
}
#endif

} // namespace holecard
