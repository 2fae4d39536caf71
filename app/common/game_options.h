#pragma once

#include "common/command_line.h"
#include "table/game_setup.h"

// The options that both programs share. The readers throw `InputError`.

namespace holecard {

/// --rules and --set.
QList<QCommandLineOption> ruleOptions();
Rules readRules(const CommandLine& commandLine);

/// Those, and --seat, --seed and --cards.
QList<QCommandLineOption> gameOptions();
GameSetup readGameSetup(const CommandLine& commandLine);

} // namespace holecard
