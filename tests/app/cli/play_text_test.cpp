#include "support/run_program.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using testing::AllOf;

TEST(PlayText, ShowsTheHandsTheResultAndTheRecord) {
    const Finished run = runCli({"play", "--cards", "Ah 9s 6c Td 3h"}, "10\nh\ns\n");
    EXPECT_EQ(run.exitCode, 0);
    EXPECT_THAT(run.out,
                AllOf(HasSubstr("9  [9♠] [??]"), HasSubstr("7 / 17  [A♥] [6♣]"), HasSubstr("hit (h), stand (s)"),
                      HasSubstr("Win +10: 20 beats 19"), HasSubstr("Won 1 · Pushed 0 · Lost 0")));
    EXPECT_THAT(run.out, Not(HasSubstr("\x1b"))) << "a pipe gets no colour codes";
}

TEST(PlayText, GivesTheReasonAndAsksAgain) {
    EXPECT_THAT(runCli({"play"}, "deal 1\n").out, HasSubstr("The minimum is 5.\nType a bet"));
}

TEST(PlayText, TakesEverydayWordsAndNeverOffersABetThatCannotBePaid) {
    const std::string out = runCli({"play", "--seat", "P:30", "--cards", "T A 8 9"}, "bet 20\nno\nstand\nexit\n").out;
    EXPECT_THAT(out, AllOf(HasSubstr("Lose −20"), testing::EndsWith("Type a bet\n\nThanks for playing.\n")));
}

TEST(PlayText, LooksTheSameWhateverTheHoleCardIs) {
    const auto withHoleCard = [](const QString& card) {
        return runCli({"play", "--cards", "5h As 4c " + card + " 2d"}, "deal\nn\nh\n").out;
    };
    EXPECT_THAT(withHoleCard("2c"), HasSubstr("[2♦]"));
    EXPECT_EQ(withHoleCard("2c"), withHoleCard("9h"));
}

TEST(PlayText, OffersANewGameToAPlayerWhoIsOutOfChips) {
    const std::string out = runCli({"play", "--seat", "P:5", "--cards", "T T 8 9"}, "deal\nstand\nnew\n").out;
    EXPECT_THAT(out.substr(out.find("You are out of chips.")),
                AllOf(HasSubstr("\"new\""), HasSubstr("Chips 5  Won 0 · Pushed 0 · Lost 0")));
}

} // namespace
} // namespace holecard::test
