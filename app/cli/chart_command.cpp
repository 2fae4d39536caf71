#include "cli/commands.h"
#include "cli/counting_options.h"
#include "cli/table_text.h"
#include "cli/terminal.h"
#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/game_options.h"
#include "common/table_words.h"
#include "formats/odds_json.h"
#include "formats/tags_text.h"
#include "strategy/indices.h"

#include <QCoreApplication>

#include <map>

namespace holecard {
namespace {

struct ChartCommand {
    Q_DECLARE_TR_FUNCTIONS(ChartCommand)
};

constexpr qsizetype labelWidth = 7;
constexpr qsizetype wideLabelWidth = 10;
constexpr qsizetype cellWidth = 4;

Ink inkOf(Action action) {
    const std::map<Action, Ink> inks{{Action::Stand, Ink::OnYellow},
                                     {Action::Double, Ink::OnGreen},
                                     {Action::Split, Ink::OnCyan},
                                     {Action::Surrender, Ink::CardBack}};
    return inks.contains(action) ? inks.at(action) : Ink::BlackCard;
}

QString cellText(const QString& letters, Action action) {
    return inked(inkOf(action), QString(u' ' + letters).leftJustified(cellWidth));
}

QString blockText(const Chart& chart, const ChartLeaf& leaf, const ChartBlock& block) {
    const bool hasNumbers = leaf.firstPage() == ChartPage::Swap;
    const qsizetype width = leaf.firstPage() == ChartPage::Main ? labelWidth : wideLabelWidth;
    QString heading = setLeft(headingOf(block), width);
    for (const ChartColumn up : leaf.columns) {
        heading += hasNumbers ? headingOf(up).rightJustified(cellWidth + 1)
                              : QString(u' ' + headingOf(up)).leftJustified(cellWidth);
    }
    QString rows;
    for (const ChartBand& band : block) {
        rows += setLeft(labelOf(band), width);
        for (const ChartColumn up : leaf.columns) {
            const ChartCell cell{.row = band.firstRow(), .up = up};
            rows += hasNumbers ? textOf(chart, cell).rightJustified(cellWidth + 1)
                               : cellText(textOf(chart, cell), chart.actionsAt(cell).front());
        }
        rows += u'\n';
    }
    return inked(Ink::Bold, heading) + u'\n' + rows + u'\n';
}

QString leafText(const Chart& chart, const ChartLeaf& leaf) {
    QString text;
    for (const ChartBlock& block : leaf.blocks) {
        text += blockText(chart, leaf, block);
    }
    for (const LegendEntry& entry : legendOf(chart, leaf)) {
        text += cellText(entry.letters, entry.action) + u' ' + entry.meaning + u'\n';
    }
    const QString note = noteOn(leaf, chart.rules());
    return note.isEmpty() ? text : text + note + u'\n';
}

QString describe(const Chart& chart) {
    QString text =
        inked(Ink::Bold, tableName(chart.rules()) + captionSeparator.toString() + edgeText(chart.houseEdge())) + u'\n' +
        rulesText(chart.rules()) + u'\n' + howToRead(chart.rules()) + u'\n';
    const std::vector<ChartLeaf> leaves = leavesOf(chart);
    for (const ChartLeaf& leaf : leaves) {
        text +=
            u'\n' + (leaves.size() > 1 ? inked(Ink::Notice, nameOf(leaf)) + "\n\n" : QString()) + leafText(chart, leaf);
    }
    return text;
}

QString describe(const std::vector<IndexPlay>& plays, const Chart& chart, const CountingMethod& method) {
    const Tags& tags = method.tags;
    QString text = u'\n' + inked(Ink::Bold, nameOf(tags) + captionSeparator.toString() + nameOfCount(method)) + u'\n' +
                   labelledCodeOf(tags) + u'\n' + wrapped(howToCount(method, stockOf(chart.rules())), 0) + u'\n' +
                   ChartCommand::tr("Index plays, the most valuable first:") + u'\n';
    for (std::size_t rank = 0; rank < plays.size(); ++rank) {
        text += QString::number(rank + 1).rightJustified(3) + "  " + describe(plays[rank], chart) + u'\n';
    }
    return text;
}

} // namespace

int runChart(const QStringList& arguments) {
    CommandLine commandLine("holecard-cli chart", ChartCommand::tr("Works out basic strategy for a table."),
                            ruleOptions() << countingOptions() << jsonOption());
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    const Chart chart(readRules(commandLine));
    QJsonObject json = toJson(chart);
    QString text = describe(chart);
    if (const std::optional<CountingMethod> method = readCounting(commandLine, chart.rules())) {
        const std::vector<IndexPlay> plays =
            deriveIndexPlays(chart, *method, readIndexCount(commandLine).value_or(allIndexPlays));
        json["indices"] = toJson(plays, chart);
        json["tags"] = toJson(method->tags);
        text += describe(plays, chart, *method);
    }
    print(commandLine.isSet("json") ? lineOfJson(json) : text);
    return EXIT_SUCCESS;
}

} // namespace holecard
