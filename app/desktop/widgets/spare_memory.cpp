#include "desktop/widgets/spare_memory.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace holecard {
namespace {

constexpr int megabyte = 1 << 20;

void tuneHeap([[maybe_unused]] int largestBlock, [[maybe_unused]] int slack) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, largestBlock);
    mallopt(M_TOP_PAD, slack);
    mallopt(M_TRIM_THRESHOLD, 4 * slack);
#endif
}

} // namespace

void reuseFreedPictures() {
    tuneHeap(2 * megabyte, 2 * megabyte);
}

void keepNoFreedPictures() {
    tuneHeap(megabyte, megabyte / 16);
}

void returnSpareMemorySoon() {
#ifdef __GLIBC__
    QTimer::singleShot(0, [] { malloc_trim(0); });
#endif
}

} // namespace holecard
