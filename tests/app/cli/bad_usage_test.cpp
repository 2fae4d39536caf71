#include "support/run_program.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

void expectRefused(const QStringList& arguments, std::initializer_list<const char*> words) {
    const Finished run = runCli(arguments);
    SCOPED_TRACE(arguments.join(u' ').left(200).toStdString());
    EXPECT_EQ(run.exitCode, 2);
    EXPECT_EQ(run.out, "");
    for (const char* word : words) {
        EXPECT_THAT(run.errors, HasSubstr(word));
    }
}

TEST(Usage, HelpAndVersionNeedNoCommand) {
    EXPECT_THAT(runCli({"--help"}).out, testing::AllOf(HasSubstr("play"), HasSubstr("rules")));
    EXPECT_THAT(runCli({"play", "--help"}).out, HasSubstr("--seat"));
    EXPECT_THAT(runCli({"--version"}).out, testing::StartsWith("holecard-cli 0."));
}

TEST(Usage, AWrongCommandOrOptionIsNamedWithThoseAllowed) {
    expectRefused({}, {"play, rules"});
    expectRefused({"ply"}, {"ply", "play, rules"});
    expectRefused({"--bogus"}, {"--bogus"});
    expectRefused({"play", "--sed", "x"}, {"--sed", "--seed"});
    expectRefused({"play", "--data-dir", cliPath()}, {"--data-dir", "folder"});
    expectRefused({"history", "--json", "--csv"}, {"not both"});
    expectRefused({"history", "--data-dir", cliPath() + "-nothing"}, {"no saved game"});
    expectRefused({"play", "--seed"}, {"--seed"});
    expectRefused({"play", "--cards", "5", "4"}, {"\"4\"", "quotes"});
    expectRefused({"rules", "--seat", "P:1"}, {"--seat", "--set"});
    expectRefused({"play", "--rules", "simple", "--rules", "party"}, {"--rules", "once"});
}

TEST(Usage, AWrongRuleIsNamedWithWhatIsAllowed) {
    expectRefused({"play", "--rules", "vegas"}, {"vegas", "vegas-strip, six-deck"});
    expectRefused({"play", "--set", "deks=2"}, {"\"deks\"", "decks, penetration"});
    expectRefused({"play", "--set", "decks"}, {"KEY=VALUE"});
    expectRefused({"play", "--set", "penetration=91"}, {"91", "0 to 90"});
    expectRefused({"play", "--set", "insurance=maybe"}, {"maybe", "true"});
    expectRefused({"rules", "--set", "min_bet=501"}, {"min_bet", "max_bet"});
}

TEST(Usage, AWrongSeatIsNamedWithTheLimit) {
    expectRefused({"play", "--seat", "P"}, {"NAME:BANKROLL"});
    expectRefused({"play", "--seat", " :5"}, {"no name"});
    expectRefused({"play", "--seat", "P:-1"}, {"-1", "0 to 1000000000"});
    expectRefused({"play", "--seat", "P:99999999999999999999999"}, {"0 to 1000000000"});
    expectRefused({"play", "--seat", QString(101, u'x') + ":5"}, {"100 characters"});
    expectRefused({"play", "--seat", "a\nb:5"}, {"control character"});
    expectRefused({"play", "--seat", "P:5", "--seat", "P:6"}, {"two players"});
    expectRefused({"play", "--seat", "P:5", "--seat", "Q:6", "--seat", "P"}, {"repeat the seat before"});
    expectRefused({"play", "--seat", "P:5", "--seat", "P", "--seat", "P", "--seat", "P"}, {"up to 3"});
    QStringList eightSeats{"play"};
    for (int seat = 0; seat < 8; ++seat) {
        eightSeats << "--seat" << QString("P%1:10").arg(seat);
    }
    expectRefused(eightSeats, {"1 to 7"});
}

TEST(Usage, WrongCardsAreNamed) {
    expectRefused({"play", "--cards", "5 X"}, {"\"X\"", "rank"});
    expectRefused({"play", "--rules", "simple", "--cards", "As As"}, {"\"As\"", "(1)"});
    expectRefused({"play", "--rules", "simple", "--cards", "A A A A A"}, {"\"A\"", "(4)"});
    expectRefused({"play", "--rules", "endless", "--cards", QString("A ").repeated(10'001)}, {"10000"});
}

} // namespace
} // namespace holecard::test
