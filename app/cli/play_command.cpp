#include "cli/commands.h"
#include "cli/play_input.h"
#include "cli/script_output.h"
#include "cli/terminal_output.h"
#include "common/game_options.h"
#include "common/new_game.h"
#include "common/refusal_words.h"
#include "formats/table_json.h"
#include "table/table.h"

#include <QCoreApplication>

#include <iostream>
#include <utility>

namespace holecard {
namespace {

struct Play {
    Q_DECLARE_TR_FUNCTIONS(Play)
};

/// Passes commands to a table, and gives each exactly one answer.
class Session {
public:
    Session(GameSetup setup, PlayOutput& output) : m_setup(std::move(setup)), m_output(&output) {
        QObject::connect(&m_table, &Table::happened, &m_table, [this](const Event& event) { m_output->hear(event); });
        QObject::connect(&m_table, &Table::refused, &m_table, [this](const Refusal& refusal) { m_refusal = refusal; });
    }

    void run(Typist typist) {
        m_table.startGame(m_setup);
        answer();
        while (!m_quitting && std::cout) {
            m_output->prompt(m_table.view());
            std::visit([this](const auto& command) { obey(command); }, readCommand(std::cin, typist));
        }
        m_output->sayGoodbye();
    }

private:
    void obey(Action action) {
        m_table.act(action);
        answer();
    }

    void obey(const Bets& bets) {
        m_table.deal(bets);
        answer();
    }

    void obey(const BadCommand& command) { m_output->showRefusal(m_table.view(), command); }

    void obey(SessionCommand command) {
        switch (command) {
        case SessionCommand::Nothing: break;
        case SessionCommand::Quit: m_quitting = true; break;
        case SessionCommand::Help: m_output->showHelp(); break;
        case SessionCommand::NewGame:
            m_table.startGame(newGame(m_setup.players, m_setup.rules));
            answer();
            break;
        }
    }

    void answer() {
        if (const std::optional<Refusal> refusal = std::exchange(m_refusal, std::nullopt)) {
            obey(BadCommand{.code = codeOf(refusal->reason), .message = refusalText(*refusal, m_table.view())});
        } else {
            m_output->showTable(m_table.view());
        }
    }

    GameSetup m_setup;
    PlayOutput* m_output;
    Table m_table;
    std::optional<Refusal> m_refusal;
    bool m_quitting = false;
};

} // namespace

int runPlay(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli play",
        Play::tr("Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, "
                 "insure, decline, quit."),
        gameOptions() << QCommandLineOption("json",
                                            Play::tr("Answer each command with the table, as one line of JSON.")));
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    if (commandLine.isSet("json")) {
        ScriptOutput output;
        Session(readGameSetup(commandLine), output).run(Typist::Script);
    } else {
        TerminalOutput output;
        Session(readGameSetup(commandLine), output).run(Typist::Person);
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
