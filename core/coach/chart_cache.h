#pragma once

#include "strategy/training.h"

#include <memory>

namespace holecard {

// Charts and index plays, of which the last few are remembered. Any thread may ask, but a window's never should.

using SharedChart = std::shared_ptr<const Chart>;

/// May take milliseconds.
SharedChart chartFor(const Rules& rules);
/// These two may take a good part of a second.
std::vector<IndexPlay> indexPlaysFor(const Rules& rules, const CountingMethod& method);
Playbook playbookFor(const Rules& rules, const Training& training);

} // namespace holecard
