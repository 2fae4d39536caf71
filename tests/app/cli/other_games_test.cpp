#include "support/run_program.h"
#include "support/saved_table.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace holecard::test {
namespace {

QJsonObject jsonFrom(const QStringList& arguments) {
    return runCli(arguments + QStringList("--json")).jsonLines().at(0);
}

TEST(OtherGamesAtTheTerminal, ASideBetIsStakedPaidAndKeptInTheHistory) {
    const GameFolder folder;
    const auto lines =
        runCli({"play", "--json", "--rules", "london", "--cards", "Qh 7c Qd Ks", "--data-dir", folder.path()},
               "side bust 5\nside nothing 5\nside pairs lots\nside pairs 5\ndeal 10\nstand\n")
            .jsonLines();
    ASSERT_EQ(lines.size(), 7U);
    EXPECT_THAT(lines[1]["message"].toString().toStdString(), HasSubstr("The table has: pairs, poker"));
    EXPECT_EQ(lines[2]["error"].toString(), "side-bet-not-offered");
    EXPECT_EQ(lines[3]["error"].toString(), "side-bet-not-whole");
    const QJsonValue seat = lines.back()["seats"][0];
    EXPECT_TRUE(seat["side_bets"][0] ==
                QJsonObject({{"name", "pairs"}, {"bet", 5}, {"result", "coloured"}, {"net", 60}}));
    EXPECT_EQ(seat["net"].toDouble(), 70);
    EXPECT_TRUE(jsonFrom({"history", "--data-dir", folder.path()})["seats"][0]["side_bets"] == seat["side_bets"]);
}

TEST(OtherGamesAtTheTerminal, AFreeStakeIsApartFromTheChips) {
    const auto lines =
        runCli({"play", "--json", "--rules", "free-double", "--cards", "8 6 8 K 3 5 4"}, "deal 10\nsplit\ndouble\n")
            .jsonLines();
    const QJsonValue hands = lines.back()["seats"][0]["hands"];
    EXPECT_THAT((std::array{hands[0]["bet"].toDouble(), hands[0]["free"].toDouble(), hands[1]["bet"].toDouble(),
                            hands[1]["free"].toDouble()}),
                ElementsAre(10, 10, 0, 10));
}

TEST(OtherGamesAtTheTerminal, TheEdgeHasEachSideBetWithItsOwnPays) {
    const QJsonObject sides =
        jsonFrom({"edge", "--set", "side_bets=pairs", "--set", "pairs_pays=30,10,5"})["side_bets"].toObject();
    EXPECT_THAT(sides.keys(), ElementsAre("pairs"));
    EXPECT_NEAR(sides["pairs"].toDouble(), ((5 * 30) + (6 * 10) + (12 * 5) - 288) / 311.0, 1e-12);

    const Finished refused = runCli({"edge", "--set", "pairs_pays=30,10"});
    EXPECT_EQ(refused.exitCode, 2);
    EXPECT_THAT(refused.errors, HasSubstr("a list of 3"));
}

TEST(OtherGamesAtTheTerminal, TheOddsTakeBothOfTheDealersCards) {
    EXPECT_EQ(jsonFrom({"odds", "--rules", "double-exposure", "--hand", "T 9", "--up", "T 8"})["stand"].toDouble(), 1);
    EXPECT_THAT(runCli({"odds", "--rules", "double-exposure", "--hand", "T 9", "--up", "T"}).errors, HasSubstr("both"));
    EXPECT_EQ(jsonFrom({"odds", "--set", "surrender=early-any", "--hand", "3 3", "--up", "A"})["best"].toString(),
              "surrender");
    EXPECT_EQ(jsonFrom({"odds", "--rules", "spanish", "--hand", "T 2", "--up", "6"})["best"].toString(), "hit");
}

TEST(OtherGamesAtTheTerminal, TheChartHasWhatEachGameNeeds) {
    const auto chartOf = [](const QString& preset) { return runCli({"chart", "--rules", preset}).out; };
    EXPECT_THAT(chartOf("spanish"),
                testing::AllOf(HasSubstr("5 cards"), HasSubstr("Spades"), HasSubstr("Rescue, or else stand")));
    EXPECT_THAT(chartOf("free-double"), HasSubstr("Free hands"));
    EXPECT_THAT(chartOf("swap"), HasSubstr("Blackjack   100"));
    const QJsonObject exposed = jsonFrom({"chart", "--rules", "double-exposure"});
    EXPECT_EQ(exposed["hard"]["19"]["hard 19"][0].toString(), "hit");
    EXPECT_EQ(exposed["pairs"]["T"]["hard 16"][0].toString(), "split");
}

TEST(OtherGamesAtTheTerminal, ARuleThatCanHaveNoEffectIsNamed) {
    EXPECT_THAT(runCli({"rules", "--set", "surrender=early"}).errors, HasSubstr("plays as late"));
    EXPECT_THAT(runCli({"rules", "--set", "dealer_blackjack_takes=original"}).errors, HasSubstr("has no effect"));
    EXPECT_THAT(runCli({"rules", "--rules", "6D pairs_pays=30,10,5"}).errors,
                HasSubstr("pairs_pays=30,10,5 has no effect"));
    EXPECT_EQ(runCli({"rules", "--rules", "european", "--set", "surrender=early"}).errors, "");
    EXPECT_EQ(runCli({"rules", "--rules", "aces-low"}).errors, "");
}

} // namespace
} // namespace holecard::test
