#include "support/run_program.h"
#include "support/saved_table.h"
#include <QRegularExpression>

namespace holecard::test {
namespace {

class HistoryCommand : public testing::Test {
protected:
    void SetUp() override {
        m_played = runCli({"play", "--json", "--data-dir", m_folder.path(), "--seat", "A:100", "--seat", "B:100",
                           "--cards", "8s As 8h 6d 3c Tc 9c 5s 9s 5h"},
                          "deal 15 0\ninsure\nsplit\ndouble\nstand\ndeal\n")
                       .jsonLines();
    }

    [[nodiscard]] Finished history(const QStringList& options) const {
        return runCli(QStringList{"history", "--data-dir", m_folder.path()} + options);
    }
    [[nodiscard]] const QJsonObject& settled() const { return m_played.at(5); }
    [[nodiscard]] const GameFolder& folder() const { return m_folder; }

private:
    GameFolder m_folder;
    std::vector<QJsonObject> m_played;
};

TEST_F(HistoryCommand, JsonHasEachSettledRoundAsPlayShowedIt) {
    const std::vector<QJsonObject> lines = history({"--json"}).jsonLines();
    ASSERT_EQ(lines.size(), 1U) << "the round in play is not there";
    EXPECT_TRUE(lines[0]["seats"] == settled()["seats"] && lines[0]["dealer"] == settled()["dealer"]);
    EXPECT_TRUE(lines[0]["round"] == 1 && lines[0]["practice"] == true);
}

TEST_F(HistoryCommand, CsvHasARowForEachHand) {
    const QString csv = QString::fromStdString(history({"--csv"}).out)
                            .replace(QRegularExpression(R"(\d{4}-\d\d-\d\dT[\d:]{8}Z)"), "TIME");
    EXPECT_EQ(
        csv.section(u'\n', 1),
        "1,1,TIME,true,vegas-strip,1,\"A\",1,8s 3c Tc,21,30,win,30,As 6d,17,insure split double stand,-7.50,122.50,"
        "6D S17 DAS 3:2,0,0,Hi-Lo,0,0\n"
        "1,1,TIME,true,vegas-strip,1,\"A\",2,8h 9c,17,15,push,0,As 6d,17,,0,122.50,6D S17 DAS 3:2,0,0,Hi-Lo,0,0\n");
    EXPECT_EQ(csv.section(u'\n', 0, 0).count(u','), 23);
    EXPECT_TRUE(
        csv.section(u'\n', 0, 0).endsWith(",bankroll,rules,free,side_bets_net,count_system,running_count,true_count"));
}

TEST_F(HistoryCommand, CsvTellsHouseTablesApart) {
    for (const char* rules : {"RSA", "HSA"}) {
        runCli({"play", "--data-dir", folder().path(), "--rules", rules, "--cards", "A 9 K 9"}, "deal\n");
    }
    EXPECT_THAT(history({"--csv"}).out,
                testing::AllOf(HasSubstr(",custom,"), HasSubstr(",6D S17 DAS RSA 3:2,0,0,Hi-Lo,0,0\n"),
                               HasSubstr(",6D S17 DAS HSA 3:2,0,0,Hi-Lo,0,0\n")));
}

TEST_F(HistoryCommand, APersonGetsTheHandsAndTheResults) {
    EXPECT_THAT(history({}).out, testing::AllOf(testing::StartsWith("Round 1"), HasSubstr("Win +30: 21 beats 17")));
}

TEST_F(HistoryCommand, OnlyReadsADamagedFileAndSaysWhichRoundsItCannotList) {
    runCli({"play", "--json", "--data-dir", folder().path(), "--cards", "A 9 K 9 A 9 K 9"}, "deal\ndeal\n");
    folder().execute("UPDATE hands SET outcome = 'lost at sea' WHERE round_id = 2");
    const auto files = folder().contents();
    const Finished run = history({"--json"});
    EXPECT_EQ(run.exitCode, 2);
    EXPECT_THAT(run.errors, HasSubstr("Round 2 could not be read."));
    std::vector<int> listed;
    for (const QJsonObject& line : run.jsonLines()) {
        listed.push_back(line["round"].toInt());
    }
    EXPECT_THAT(listed, ElementsAre(1, 3, 4));
    EXPECT_TRUE(folder().contents() == files);
}

TEST_F(HistoryCommand, OnlyWarnsOfDamageThatCostsNoRound) {
    const std::string whole = history({"--csv"}).out;
    overwrite(folder().database(), "damaged");
    const Finished run = history({"--csv"});
    EXPECT_EQ(run.exitCode, 0);
    EXPECT_EQ(run.out, whole);
    EXPECT_THAT(run.errors, HasSubstr("Every round could still be read."));
}

} // namespace
} // namespace holecard::test
