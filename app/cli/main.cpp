#include "cli/commands.h"
#include "cli/terminal.h"
#include "common/command_line.h"
#include "common/language.h"
#include "formats/input_error.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

struct Command {
    QString name;
    QString summary;
    int (*run)(const QStringList&) = nullptr;
};

int dispatch(const QStringList& arguments) {
    // What a script reads stays the same in every language, messages included.
    const auto isForScripts = [](const QString& argument) {
        return QStringList{"--json", "-json", "--csv", "-csv"}.contains(argument);
    };
    if (std::ranges::none_of(arguments, isForScripts)) {
        useLanguage({});
    }
    const QList<Command> commands{
        {.name = "play", .summary = Cli::tr("Play at a table, or let a script play with --json."), .run = runPlay},
        {.name = "rules",
         .summary = Cli::tr("Show a table's rules, or write a rule file with --json."),
         .run = runRules},
        {.name = "history",
         .summary = Cli::tr("List the rounds of a saved game, also as JSON or CSV."),
         .run = runHistory},
        {.name = "odds",
         .summary = Cli::tr("Show what each action is worth, for a hand and the cards left."),
         .run = runOdds},
        {.name = "edge", .summary = Cli::tr("Show a table's house edge."), .run = runEdge},
        {.name = "chart", .summary = Cli::tr("Show basic strategy for a table."), .run = runChart},
        {.name = "simulate",
         .summary = Cli::tr("Play millions of rounds, with flat bets or by a count."),
         .run = runSimulate},
        {.name = "system", .summary = Cli::tr("Show how good a counting system is."), .run = runSystem},
        {.name = "practice", .summary = Cli::tr("List the reports on a counter's practices."), .run = runPractice},
    };
    const QString first = arguments.value(0);
    QStringList names;
    QString description = Cli::tr("Blackjack at the terminal. \"holecard-cli COMMAND --help\" lists a command's "
                                  "options.\n\nCommands:");
    for (const Command& command : commands) {
        if (command.name == first) {
            return command.run(arguments.mid(1));
        }
        names << command.name;
        description += "\n  " + command.name.leftJustified(10) + command.summary;
    }

    if (QStringList{"-h", "--help", "-v", "--version"}.contains(first)) {
        CommandLine("holecard-cli COMMAND", description, {}).parse({first});
        return EXIT_SUCCESS;
    }
    const QString cause = first.isEmpty() ? Cli::tr("A command is needed.")
                                          : Cli::tr("A command must come first, and %1 is not one.").arg(quoted(first));
    throw InputError(Cli::tr("%1 The commands are %2; --help explains them.").arg(cause, names.join(", ")));
}

} // namespace
} // namespace holecard

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    holecard::setApplicationIdentity();
    holecard::prepareTerminal();
    return holecard::runReportingBadInput("holecard-cli",
                                          [] { return holecard::dispatch(QCoreApplication::arguments().mid(1)); });
}
