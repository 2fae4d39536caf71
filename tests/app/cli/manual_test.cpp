#include "support/run_program.h"
#include "support/test_table.h"

#include <QFile>
#include <QRegularExpression>

namespace holecard::test {
namespace {

std::string manualPage(const QString& program) {
    QFile file(sourceFile("packaging/linux/" + program + ".6.in"));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll().replace("\\-", "-").toStdString();
}

QStringList captures(const QString& pattern, const Finished& help) {
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromStdString(help.out))) {
        found << match.captured(1);
    }
    EXPECT_FALSE(found.isEmpty()) << help.out;
    return found;
}

void expectOptionsIn(const std::string& page, const Finished& help) {
    for (const QString& option : captures(" (--[a-z-]+)", help)) {
        EXPECT_THAT(page, HasSubstr(option.toStdString()));
    }
}

TEST(Manual, ThePageOfTheWindowHasEveryOptionThatHelpLists) {
    expectOptionsIn(manualPage("holecard"), runWithoutDisplay({"--help"}));
}

TEST(Manual, ThePageOfTheTerminalHasEveryCommandAndOptionThatHelpLists) {
    const std::string page = manualPage("holecard-cli");
    for (const QString& command : captures("^  ([a-z]+)  ", runCli({"--help"}))) {
        EXPECT_THAT(page, HasSubstr(".TP\n.B " + command.toStdString() + "\n"));
        expectOptionsIn(page, runCli({command, "--help"}));
    }
}

} // namespace
} // namespace holecard::test
