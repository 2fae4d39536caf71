#include "desktop/widgets/spare_memory.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace holecard {

void keepNoFreedPictures() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, megabyte);
#endif
}

void returnSpareMemorySoon() {
#ifdef __GLIBC__
    QTimer::singleShot(0, [] { malloc_trim(0); });
#endif
}

} // namespace holecard
