#pragma once

#include "desktop/coach/miss_list.h"
#include "practice/report.h"

namespace holecard {

/// In words, with cards or a picture.
Miss missOf(const PracticeError& error);

} // namespace holecard
