#pragma once

#include "practice/notebook.h"
#include <span>

namespace holecard {

/// Marks notes by the plan. It leaves the number of rounds at 0. The first call for a plan derives its index plays.
PracticeMarks markNotes(std::span<const Note> notes, const Rules& rules, const Training& plan);

} // namespace holecard
