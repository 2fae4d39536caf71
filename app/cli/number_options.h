#pragma once

#include "common/command_line.h"
#include "strategy/counting.h"

#include <cstdint>
#include <optional>

// Each gives none if its option is not set, and throws `InputError` if its value will not do.

namespace holecard {

/// Also as in "2e8", "10,000" or "5m".
std::optional<std::int64_t> readNumber(const CommandLine& commandLine, const QString& option, std::int64_t lowest,
                                       std::int64_t highest);

std::optional<int> readCount(const CommandLine& commandLine, const QString& option,
                             Range range = {.lowest = -largestCount, .highest = largestCount});

/// Above 0 and up to 1.
std::optional<double> readShare(const CommandLine& commandLine, const QString& option);

} // namespace holecard
