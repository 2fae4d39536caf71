#include "cli/commands.h"
#include "cli/table_text.h"
#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/game_options.h"
#include "common/odds_words.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"
#include "formats/table_json.h"
#include "odds/fresh_shoe.h"
#include "odds/side_odds.h"

#include <QCoreApplication>

#include <cmath>

namespace holecard {
namespace {

struct EdgeCommand {
    Q_DECLARE_TR_FUNCTIONS(EdgeCommand)
};

QString describe(const Rules& rules, double value) {
    const QString meaning = value < 0
                                ? EdgeCommand::tr("Off a fresh shoe, the best play loses %1 of every 100 that is bet.")
                                : EdgeCommand::tr("Off a fresh shoe, the best play wins %1 on every 100 that is bet.");
    return inked(Ink::Bold, tableName(rules) + captionSeparator.toString() + edgeText(-value)) + u'\n' +
           rulesText(rules) + u'\n' + meaning.arg(amountText(100 * std::abs(value), 3)) + u'\n';
}

} // namespace

int runEdge(const QStringList& arguments) {
    CommandLine commandLine("holecard-cli edge", EdgeCommand::tr("Works out the house edge of a table."),
                            ruleOptions() << jsonOption());
    if (commandLine.parse(arguments)) {
        const Rules rules = readRules(commandLine);
        const double value = valueOfFreshShoe(rules);
        QJsonObject sideBets;
        QString text = describe(rules, value);
        for (const auto& [bet, gain] : valuesOfSideBets(rules)) {
            sideBets[codeOf(bet)] = gain;
            text +=
                EdgeCommand::tr("Side bet %1").arg(nameOf(bet)) + captionSeparator.toString() + edgeText(-gain) + u'\n';
        }
        print(commandLine.isSet("json") ? lineOfJson({{"ev", value}, {"side_bets", sideBets}}) : text);
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
