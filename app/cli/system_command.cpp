#include "cli/commands.h"
#include "cli/counting_options.h"
#include "cli/table_text.h"
#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/game_options.h"
#include "common/system_words.h"
#include "common/table_words.h"
#include "formats/odds_json.h"
#include "formats/tags_text.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct SystemCommand {
    Q_DECLARE_TR_FUNCTIONS(SystemCommand)
};

QString describeSystem(const Rules& rules, const Tags& tags, const RemovalEffects& effects) {
    constexpr qsizetype width = 7;
    QString kinds;
    QString tagged;
    QString removed;
    for (const CardKind kind : kindsInChartOrder) {
        kinds += setRight(nameOfKind(kind), width);
        tagged += setRight(runningCountText(tags.halves.at(kind)), width);
        removed += setRight(effectText(effects.onTheGain().at(kind)), width);
    }
    QString text = inked(Ink::Bold, nameOf(tags) + captionSeparator.toString() + tableName(rules)) + u'\n' +
                   rulesText(rules) + "\n\n" + inked(Ink::Bold, kinds) + u'\n' + tagged + "\n\n" +
                   wrapped(meaningOfEffects(), 0) + u'\n' + removed + "\n\n";
    for (const NamedFigure& each : figuresOf(effects.measure(tags))) {
        text += "  " + setLeft(each.name, 31) + u' ' + each.figure + u'\n';
    }
    return text;
}

QJsonObject systemJson(const Tags& tags, const RemovalEffects& effects) {
    QJsonObject removed;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        removed[codeOfKind(kind)] = effects.onTheGain().at(kind);
    }
    const SystemMeasures measures = effects.measure(tags);
    return {{"tags", toJson(tags)},
            {"effects_of_removal", removed},
            {"betting_correlation", measures.bettingCorrelation},
            {"playing_efficiency", measures.playingEfficiency},
            {"insurance_correlation", measures.insuranceCorrelation}};
}

} // namespace

int runSystem(const QStringList& arguments) {
    CommandLine commandLine("holecard-cli system",
                            SystemCommand::tr("Measures a counting system under a table's rules."),
                            ruleOptions() << tagsOption() << jsonOption());
    if (commandLine.parse(arguments)) {
        const Rules rules = readRules(commandLine);
        const Tags tags = readTags(commandLine);
        const RemovalEffects effects(rules);
        print(commandLine.isSet("json") ? lineOfJson(systemJson(tags, effects)) : describeSystem(rules, tags, effects));
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
