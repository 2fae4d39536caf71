#include "cli/commands.h"
#include "cli/play_daily.h"
#include "cli/play_input.h"
#include "cli/script_output.h"
#include "cli/terminal.h"
#include "cli/terminal_output.h"
#include "common/game_options.h"
#include "common/new_game.h"
#include "common/refusal_words.h"
#include "common/store_words.h"
#include "formats/table_json.h"
#include "strategy/basic_player.h"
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
    /// With no store, nothing is saved.
    Session(PlayOutput& output, std::unique_ptr<Store> store) : m_output(&output), m_store(std::move(store)) {
        QObject::connect(&m_table, &Table::happened, &m_table, [this](const Event& event) { m_output->hear(event); });
        QObject::connect(&m_table, &Table::refused, &m_table, [this](const Refusal& refusal) { m_refusal = refusal; });
    }

    void run(const GameSetup& setup, bool mayResume, Typist typist, const Warn& warn) {
        const bool resumed = m_store && m_store->attach(m_table) && mayResume;
        if (!resumed) {
            m_table.startGame(setup);
        }
        answer();
        while (!m_quitting && std::cout) {
            m_output->prompt(m_table.view());
            std::visit([this](const auto& command) { obey(command); }, readCommand(std::cin, typist, warn));
        }
        if (m_store && !m_store->flush()) {
            printError("holecard-cli", Play::tr("The last of this game could not be saved."));
        }
        reportTrouble();
        m_output->sayGoodbye();
    }

private:
    void obey(Action action) {
        if (action == Action::Deal) {
            m_table.deal(withComputersBets(m_table.view(), m_table.view().lastBets));
        } else {
            m_table.act(action);
        }
        answer();
    }

    void obey(const Bets& bets) {
        const std::optional<Bets> spread = spreadOverPeople(bets);
        m_table.deal(spread ? withComputersBets(m_table.view(), *spread) : bets);
        answer();
    }

    void obey(const SideBets& side) {
        m_table.placeSideBets(side.kind, spreadOverPeople(side.stakes).value_or(side.stakes));
        answer();
    }

    /// The computers' bets may be left out. None if there are more bets than the people's seats.
    [[nodiscard]] std::optional<Bets> spreadOverPeople(const Bets& given) const {
        const TableView& table = m_table.view();
        Bets bets;
        std::size_t used = 0;
        for (const SeatView& seat : table.seats) {
            const bool isPersons = !table.players[seat.player].computer;
            bets.push_back(isPersons && used < given.size() ? given[used] : Money());
            used += isPersons ? 1 : 0;
        }
        return used == given.size() ? std::optional(bets) : std::nullopt;
    }

    void letComputersPlay() {
        while (isComputersTurn(m_table.view())) {
            if (!m_chart || m_chart->rules() != m_table.view().rules) {
                m_chart.emplace(m_table.view().rules);
            }
            m_table.act(basicAction(m_table.view(), *m_chart));
        }
    }

    void obey(const BadCommand& command) { m_output->showRefusal(m_table.view(), command); }

    void obey(SessionCommand command) {
        switch (command) {
        case SessionCommand::Nothing: break;
        case SessionCommand::Quit: m_quitting = true; break;
        case SessionCommand::Help: m_output->showHelp(); break;
        case SessionCommand::NewGame:
            m_table.startGame(sameGameAgain(m_table.view()));
            answer();
            break;
        }
    }

    void reportTrouble() {
        if (!m_store) {
            return;
        }
        for (const Repair& repair : m_store->takeRepairs()) {
            printError("holecard-cli", repairText(repair));
        }
        const QString warning = notSavedText(*m_store);
        if (std::exchange(m_warning, warning) != warning && !warning.isEmpty()) {
            printError("holecard-cli", warning);
        }
        m_output->setWarning(warning);
    }

    void answer() {
        letComputersPlay();
        reportTrouble();
        if (const std::optional<Refusal> refusal = std::exchange(m_refusal, std::nullopt)) {
            obey(BadCommand{.code = codeOf(refusal->reason), .message = refusalText(*refusal, m_table.view())});
        } else {
            m_output->showTable(m_table.view());
        }
    }

    PlayOutput* m_output;
    std::unique_ptr<Store> m_store;
    QString m_warning;
    Table m_table;
    std::optional<Chart> m_chart;
    std::optional<Refusal> m_refusal;
    bool m_quitting = false;
};

} // namespace

int runPlay(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli play",
        wrapped(
            Play::tr(
                "Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, "
                "double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it "
                "saves, and resumes unless another option asks for a new game."),
            0),
        gameOptions() << dailyOption()
                      << QCommandLineOption("json",
                                            Play::tr("Answer each command with the table, as one line of JSON.")));
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    const bool json = commandLine.isSet("json");
    ScriptOutput forScript;
    TerminalOutput forPerson;
    PlayOutput& output = json ? static_cast<PlayOutput&>(forScript) : forPerson;
    const Typist typist = json ? Typist::Script : Typist::Person;
    if (commandLine.isSet("daily")) {
        playDaily(commandLine, output, typist);
        return EXIT_SUCCESS;
    }
    const GameSetup setup = readGameSetup(commandLine);
    const std::optional<QString> folder = readDataFolder(commandLine);
    Session(output, folder ? openStore(*folder) : nullptr)
        .run(setup, !asksForNewGame(commandLine), typist, commandLine.warner());
    return EXIT_SUCCESS;
}

} // namespace holecard
