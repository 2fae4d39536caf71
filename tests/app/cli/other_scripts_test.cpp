#include "support/run_program.h"
#include "support/test_table.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace holecard::test {
namespace {

// No code page but UTF-8 holds them all, and the last needs two UTF-16 units.
QString mixedScripts() {
    return "Игрок 山田 لاعب 🂡";
}

TEST(OtherScripts, APlayerAFolderAndARuleFileMayBeNamedInThem) {
    const QTemporaryDir home;
    const QString folder = home.filePath(mixedScripts());
    QFile rules(folder + ".json");
    ASSERT_TRUE(rules.open(QIODevice::WriteOnly));
    rules.write(R"({"min_bet": 25})");
    rules.close();

    const Finished first = runCli({"play", "--json", "--data-dir", folder, "--rules", rules.fileName(), "--seat",
                                   mixedScripts() + ":100", "--cards", "T 9 T 8"},
                                  "deal\n");
    ASSERT_EQ(first.exitCode, 0) << first.errors;
    EXPECT_TRUE(QDir(folder).exists("holecard.sqlite"));

    runCli({"play", "--json", "--data-dir", folder}, "stand\n");
    const std::vector<QJsonObject> rounds = runCli({"history", "--json", "--data-dir", folder}).jsonLines();
    ASSERT_EQ(rounds.size(), 1);
    EXPECT_EQ(rounds.front()["seats"][0]["name"].toString(), mixedScripts());
    EXPECT_EQ(rounds.front()["seats"][0]["bankroll"].toInt(), 125);
}

TEST(OtherScripts, ASeedInThemDealsTheSameCardsOnEverySystem) {
    const std::vector<QJsonObject> tables = runCli({"play", "--json", "--seed", mixedScripts()}, "deal\n").jsonLines();
    ASSERT_EQ(tables.size(), 2);
    EXPECT_EQ(tables.back()["seats"][0]["hands"][0]["cards"].toArray().toVariantList(), (QVariantList{"Ac", "Td"}));
}

} // namespace
} // namespace holecard::test
