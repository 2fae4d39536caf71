#pragma once

#include "common/command_line.h"
#include "table/game_setup.h"

// The options that both programs share. The readers throw `InputError`.

namespace holecard {

/// --rules and --set.
QList<QCommandLineOption> ruleOptions();
Rules readRules(const CommandLine& commandLine);

QCommandLineOption dataFolderOption();
std::optional<QString> readDataFolder(const CommandLine& commandLine);

/// All of those, and --seat, --computer, --seed and --cards.
QList<QCommandLineOption> gameOptions();
GameSetup readGameSetup(const CommandLine& commandLine);
/// Otherwise a saved game is resumed.
bool asksForNewGame(const CommandLine& commandLine);

} // namespace holecard
