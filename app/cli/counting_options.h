#pragma once

#include "common/command_line.h"
#include "strategy/counting.h"
#include "strategy/playbook.h"

#include <cstdint>
#include <optional>
#include <vector>

// The options that `chart`, `simulate` and `system` share. The readers throw `InputError`.

namespace holecard {

QCommandLineOption tagsOption();
Tags readTags(const CommandLine& commandLine);

/// With the one above.
QList<QCommandLineOption> countingOptions();

/// None unless one of those options is given, or `needed` is set.
std::optional<CountingMethod> readCounting(const CommandLine& commandLine, const Rules& rules, bool needed = false);
/// How many index plays are wanted.
std::optional<std::size_t> readIndexCount(const CommandLine& commandLine);

} // namespace holecard
