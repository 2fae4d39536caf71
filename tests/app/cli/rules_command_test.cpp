#include "support/run_program.h"
#include "support/test_table.h"
#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace holecard::test {
namespace {

TEST(RulesCommand, WritesEveryKeyAsAFileThatItReadsBack) {
    const Finished written =
        runCli({"rules", "--json", "--rules", "Endless", "--set", "charlie=5", "--set", " TIES = Dealer"});
    const QJsonObject rules = QJsonDocument::fromJson(written.out.c_str()).object();
    EXPECT_EQ(rules.size(), 39);
    EXPECT_TRUE(rules["decks"] == "infinite" && rules["charlie"] == 5 && rules["ties"] == "dealer" &&
                rules["betting"] == false);

    const QTemporaryDir folder;
    QFile file(folder.filePath("правила.json"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(written.out.c_str());
    file.close();
    EXPECT_EQ(runCli({"rules", "--json", "--rules", file.fileName()}).out, written.out);
}

TEST(RulesCommand, LimitsMayCrossOnTheWay) {
    EXPECT_EQ(runCli({"rules", "--set", "min_bet=1000", "--set", "max_bet=2000"}).exitCode, 0);
}

TEST(RulesCommand, ExplainsTheTableToAPerson) {
    EXPECT_THAT(
        runCli({"rules", "--rules", "atlantic-city"}).out,
        testing::AllOf(testing::StartsWith("Atlantic City\n"), HasSubstr("half your bet back"), HasSubstr("late")));
}

} // namespace
} // namespace holecard::test
