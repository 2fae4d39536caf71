#include "common/game_options.h"

#include "common/punctuation.h"
#include "common/refusal_words.h"
#include "common/round_words.h"
#include "common/table_words.h"
#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "formats/rule_effects.h"
#include "formats/rule_entries.h"
#include "formats/rule_file.h"
#include "formats/rule_keys.h"
#include "formats/shorthand.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace holecard {
namespace {

struct GameOptions {
    Q_DECLARE_TR_FUNCTIONS(GameOptions)
};

void addSeat(std::vector<PlayerSetup>& players, const QString& seat, const Warn& warn) {
    const QString text = seat.trimmed();
    if (!players.empty() && (text == players.back().name || text == players.back().name + u':')) {
        ++players.back().seats;
        return;
    }
    // An input method types the colon at full width.
    const qsizetype colon = text.lastIndexOf(text.contains(u':') ? u':' : u'：');
    if (colon < 0) {
        throw InputError(GameOptions::tr("--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name "
                                         "alone must repeat the seat before it, and gives that player another seat.")
                             .arg(quoted(seat)));
    }
    const QString name = text.left(colon).trimmed();
    const TypedNumber number = numberIn(text.mid(colon + 1));
    const std::optional<Money> bankroll = number.money();
    if (!bankroll || !isStartingBankroll(*bankroll)) {
        throw InputError("--seat: " + number.withDoubt(badBankrollText(name, text.mid(colon + 1))));
    }
    number.warnOfDoubt(warn);
    players.push_back({.name = name, .bankroll = *bankroll});
}

void markAsComputer(std::vector<PlayerSetup>& players, const QString& name) {
    const auto player = std::ranges::find(players, name.trimmed(), &PlayerSetup::name);
    if (player == players.end()) {
        throw InputError(
            GameOptions::tr("--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.")
                .arg(quoted(name)));
    }
    player->computer = true;
}

InputError errorFor(const SetupProblem& problem, const GameSetup& setup) {
    const bool aboutCards = problem.fault == SetupFault::TooManyTopCards || problem.fault == SetupFault::MissingTopCard;
    QString text = (aboutCards ? "--cards: " : "--seat: ") + setupProblemText(problem, setup);
    if (problem.fault == SetupFault::RepeatedName) {
        text = sentences(
            {text,
             GameOptions::tr("To give a player another seat, repeat the name straight after it, with no bankroll.")});
    }
    return InputError(text);
}

Rules tableFrom(const QString& source, const Warn& warn) {
    const Preset* shown = presetShownAs(source);
    return shown != nullptr && !QFileInfo::exists(source) ? shown->rules : loadRules(source, warn);
}

void changeRule(Rules& rules, const QString& change, const Warn& warn) {
    if (change.contains(u'=')) {
        setRule(rules, change.section(u'=', 0, 0), change.section(u'=', 1), warn);
        return;
    }
    try {
        rules = withTerms(rules, change, warn);
    } catch (const InputError& error) {
        throw InputError(
            sentences({GameOptions::tr("--set %1 has no value. Give KEY=VALUE, such as decks=2.").arg(quoted(change)),
                       error.message()}));
    }
}

/// A preset may hold values that do not matter to it, so only those that the person chose are spoken of.
void warnOfIdleRules(const Rules& rules, const Rules& beforeChanges, const Warn& warn) {
    for (const QString& key : ruleKeys()) {
        const auto valueAt = [&key](const Preset& preset) { return ruleValue(preset.rules, key); };
        const QJsonValue value = ruleValue(rules, key);
        if (!ruleMatters(key, rules) &&
            (value != ruleValue(beforeChanges, key) || std::ranges::count(presets(), value, valueAt) == 0)) {
            warn(
                GameOptions::tr("%1=%2 has no effect with the other rules of this table.").arg(key, textOfCode(value)));
        }
    }
    if (rules.surrender == Surrender::Early && dealerPeeks(rules)) {
        warn(GameOptions::tr("The dealer peeks, so surrender=early plays as late. To surrender before the peek, set "
                             "early-any or early-ten."));
    }
}

} // namespace

QList<QCommandLineOption> ruleOptions() {
    return {
        {"rules",
         GameOptions::tr(
             "The table: a rule file, shorthand such as \"6D H17 DAS LS 6:5\", or one of %1. The first is the default.")
             .arg(listed(presetKeys())),
         "PRESET_OR_FILE"},
        {"set", GameOptions::tr("Change one rule, as in decks=2. Repeatable. \"holecard-cli rules\" lists the keys."),
         "KEY=VALUE"}};
}

Rules readRules(const CommandLine& commandLine) {
    const std::optional<QString> source = commandLine.value("rules");
    Rules rules = source ? tableFrom(*source, commandLine.warner()) : Rules();
    const Rules beforeChanges = rules;
    const QStringList changes = commandLine.values("set");
    for (const QString& change : changes) {
        changeRule(rules, change, commandLine.warner());
    }
    requireConsistent(rules);
    warnOfIdleRules(rules, beforeChanges, commandLine.warner());
    return rules;
}

QCommandLineOption dataFolderOption() {
    return {"data-dir", GameOptions::tr("The folder of the saved game."), "DIR"};
}

std::optional<QString> readDataFolder(const CommandLine& commandLine) {
    std::optional<QString> folder = commandLine.value("data-dir");
    if (folder && (folder->isEmpty() || (QFileInfo::exists(*folder) && !QFileInfo(*folder).isDir()))) {
        throw InputError(GameOptions::tr("--data-dir must name a folder, and %1 is not one.").arg(quotedPath(*folder)));
    }
    return folder;
}

bool asksForNewGame(const CommandLine& commandLine) {
    return std::ranges::any_of(std::array{"rules", "set", "seat", "computer", "seed", "cards"},
                               [&](const char* name) { return commandLine.isSet(name); });
}

QList<QCommandLineOption> gameOptions() {
    return ruleOptions() +
           QList<QCommandLineOption>{
               {"seat",
                GameOptions::tr("Seat a player; up to seven times. The last name again, with no bankroll, gives that "
                                "player another seat. The default is one seat with 1000."),
                "NAME:BANKROLL"},
               {"computer",
                GameOptions::tr("Let the computer play basic strategy for the --seat of this name. Repeatable."),
                "NAME"},
               {"seed", GameOptions::tr("The same text always gives the same shoes. Makes it a practice game."),
                "TEXT"},
               {"cards", GameOptions::tr("Deal these cards first, as in \"5 4 A Td\". Makes it a practice game."),
                "CARDS"},
               dataFolderOption()};
}

GameSetup readGameSetup(const CommandLine& commandLine) {
    GameSetup setup{.rules = readRules(commandLine)};
    const QStringList seats = commandLine.values("seat");
    for (const QString& seat : seats) {
        addSeat(setup.players, seat, commandLine.warner());
    }
    if (setup.players.empty()) {
        // Players are known by their names, so this one must not change with the language.
        setup.players.push_back({.name = QString::fromUtf8(defaultName)});
    }
    const QStringList computers = commandLine.values("computer");
    for (const QString& name : computers) {
        markAsComputer(setup.players, name);
    }
    if (const std::optional<QString> seed = commandLine.value("seed")) {
        setup.seed = seed->toStdString();
    }
    if (const std::optional<QString> cards = commandLine.value("cards")) {
        setup.topCards = parseTypedCards(*cards);
    }
    if (const std::optional<SetupProblem> problem = checkSetup(setup)) {
        throw errorFor(*problem, setup);
    }
    return setup;
}

} // namespace holecard
