#include "cli/play_input.h"
#include "common/game_options.h"
#include "common/refusal_words.h"
#include "formats/table_json.h"
#include "fuzz/fuzzing.h"
#include "table/table.h"

#include <QRegularExpression>

#include <sstream>

namespace holecard::test {

// The first line has the game's options, parted by "|". The others are played at that table.
void fuzz(const QByteArray& input) {
    std::istringstream lines(input.toStdString());
    std::string first;
    std::getline(lines, first);
    CommandLine commandLine("holecard-cli play", {}, gameOptions());
    // Help would only be printed, and --rules could name any file on the machine.
    const QStringList arguments = QString::fromStdString(first).split(u'|', Qt::SkipEmptyParts);
    if (!arguments.filter(QRegularExpression("^--?(h|v|rules)")).isEmpty() || !commandLine.parse(arguments)) {
        return;
    }
    GameSetup setup = readGameSetup(commandLine);
    setup.seed = setup.seed.value_or("fuzz");

    Table table;
    QObject::connect(&table, &Table::refused, [&](const Refusal& refusal) {
        require(!refusalText(refusal, table.view()).isEmpty(), "a refusal names its cause");
    });
    table.startGame(setup);
    const Typist typist = first.size() % 2 == 0 ? Typist::Person : Typist::Script;
    while (lines.good()) {
        const PlayCommand command = readCommand(lines, typist);
        if (const auto* action = std::get_if<Action>(&command)) {
            table.act(*action);
        } else if (const auto* bets = std::get_if<Bets>(&command)) {
            table.deal(*bets);
        } else if (const auto* side = std::get_if<SideBets>(&command)) {
            table.placeSideBets(side->kind, side->stakes);
        }
        const TableView& view = table.view();
        require(view.legal.empty() == (view.phase == Phase::Over), "the game can go on until it is over");
        require(!toJson(view).isEmpty(), "the table has its JSON");
        for (const PlayerView& player : view.players) {
            require(player.bankroll >= Money(), "nobody is in debt");
        }
    }
}

} // namespace holecard::test
