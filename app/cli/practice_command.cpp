
#include "cli/commands.h"
#include "cli/counting_options.h"
#include "cli/number_options.h"
#include "cli/terminal.h"
#include "common/game_options.h"
#include "common/odds_words.h"
#include "common/practice_words.h"
#include "common/round_words.h"
#include "common/store_words.h"
#include "common/table_words.h"
#include "formats/input_error.h"
#include "formats/rule_file.h"
#include "formats/tags_text.h"
#include "practice/report_json.h"
#include "practice/saved_reports.h"
#include "store/data_folder.h"
#include <QJsonArray>

namespace holecard {
namespace {

struct PracticeCommand {
    Q_DECLARE_TR_FUNCTIONS(PracticeCommand)
};

std::vector<SavedReport> readReports(const QString& path) {
    DataFolder folder(path);
    if (!folder.hasFile()) {
        throw InputError(PracticeCommand::tr("There is no saved game in %1.").arg(quotedPath(folder.path())));
    }
    try {
        return reportsIn(readSettings(folder.openForReading()));
    } catch (const StoreError& error) {
        throw InputError(storeErrorText(error, folder.path()));
    }
}

QString reportText(const SavedReport& saved, double perfectGain) {
    const PracticeMarks& marks = saved.report.marks;
    QString text =
        inked(Ink::Bold, shownName(saved.person) + captionSeparator.toString() + titleOf(saved.report)) + u'\n' +
        wrapped(PracticeCommand::tr("Rounds: %1. Right: %2.").arg(marks.rounds).arg(percentText(marks.accuracy(), 1)) +
                    u' ' + verdictOn(marks, perfectGain),
                0) +
        "\n\n";
    for (const Skill skill : allSkills) {
        text += "  " + setLeft(nameOf(skill), 24) +
                setRight(QString("%1 / %2").arg(marks.facedOf(skill) - marks.missedOf(skill)).arg(marks.facedOf(skill)),
                         12) +
                setRight(signedAmountText(-marks.costInAnHour(skill)), 12) + u'\n';
    }
    text += u'\n';
    for (const PracticeError& error : marks.errors) {
        text += wrapped(PracticeCommand::tr("Round %1, at %2. %3. Cost: %4.")
                            .arg(error.round)
                            .arg(countsText(error, saved.report.plan.method), describe(error), amountText(error.cost)),
                        2) +
                u'\n';
    }
    return text + u'\n';
}

QJsonObject reportJson(const SavedReport& saved, double perfectGain) {
    const PracticeReport& report = saved.report;
    QJsonObject skills;
    for (const Skill skill : allSkills) {
        skills[codeOf(skill)] = QJsonObject{{"faced", report.marks.facedOf(skill)},
                                            {"missed", report.marks.missedOf(skill)},
                                            {"cost_per_hour", report.marks.costInAnHour(skill)}};
    }
    QJsonArray errors;
    for (const PracticeError& error : report.marks.errors) {
        errors << toJson(error);
    }
    return {{"player", saved.person},
            {"time", report.began.toUTC().toString(Qt::ISODate)},
            {"rules", toJson(report.rules)},
            {"tags", toJson(report.plan.method.tags)},
            {"rounds", report.marks.rounds},
            {"accuracy", report.marks.accuracy()},
            {"cost_per_hour", report.marks.costInAnHour()},
            {"perfect_per_hour", perfectGain},
            {"skills", skills},
            {"errors", errors}};
}

} // namespace

int runPractice(const QStringList& arguments) {
    CommandLine commandLine(
        "holecard-cli practice",
        PracticeCommand::tr("Lists the reports on practices, oldest first. The default folder is the window's."),
        {dataFolderOption(),
         {"last", PracticeCommand::tr("Only so many of the newest."), "NUMBER"},
         {"json", PracticeCommand::tr("One line of JSON for each report.")}});
    if (!commandLine.parse(arguments)) {
        return EXIT_SUCCESS;
    }
    const std::optional<std::int64_t> last = readNumber(commandLine, "last", 1, 1'000'000);
    const std::vector<SavedReport> reports =
        readReports(readDataFolder(commandLine).value_or(DataFolder::defaultPath()));
    if (reports.empty() && !commandLine.isSet("json")) {
        print(wrapped(PracticeCommand::tr("There is no report yet. Casino Practice, in the window, makes one."), 0) +
              u'\n');
    }
    for (const SavedReport& saved :
         std::span(reports).last(std::min<std::size_t>(reports.size(), last.value_or(std::ssize(reports))))) {
        const double perfectGain = perfectGainInAnHour(saved.report);
        print(commandLine.isSet("json") ? lineOfJson(reportJson(saved, perfectGain)) : reportText(saved, perfectGain));
    }
    return EXIT_SUCCESS;
}

} // namespace holecard
