#pragma once

#include "strategy/counting.h"
#include "strategy/playbook.h"

#include <limits>
#include <vector>

namespace holecard {

inline constexpr std::size_t allIndexPlays = std::numeric_limits<std::size_t>::max();

/// The plays that a count changes, the most valuable first. Infinite decks have none. It takes a fraction of a second.
std::vector<IndexPlay> deriveIndexPlays(const Chart& chart, const CountingMethod& method,
                                        std::size_t most = allIndexPlays);

} // namespace holecard
