#include "common/bet_draft.h"
#include "support/test_window.h"

namespace holecard::test {
namespace {

Money onTheFelt(const TestWindow& window, std::size_t seat = 0) {
    const Scene scene = window.scene();
    const auto stack = scene.chips.find({.seat = seat});
    return stack == scene.chips.end() ? Money() : stack->second.amount;
}

TEST(BettingInTheWindow, ChipsAddUndoTakesBackAndClearEmpties) {
    TestWindow window("");
    EXPECT_EQ(onTheFelt(window), chips(5));
    window.click("chip-3");
    window.click("double-bet");
    EXPECT_EQ(onTheFelt(window), chips(60));
    window.click("clear");
    EXPECT_EQ(onTheFelt(window), Money());
    window.click("undo");
    window.click("undo");
    EXPECT_EQ(onTheFelt(window), chips(30));
    EXPECT_EQ(window.textOf("bet"), "30");
}

TEST(BettingInTheWindow, DigitsAddChips) {
    TestWindow window("T 9 6 9");
    window.type("c4321x1u ");
    EXPECT_EQ(window.core().lastBets, chips(std::vector{262.0}));
}

TEST(BettingInTheWindow, ADoubleClickOnAChipAddsTwo) {
    TestWindow window("");
    window.doubleClickAt(window.centreOf("chip-3"));
    EXPECT_EQ(onTheFelt(window), chips(55));
}

TEST(BettingInTheWindow, AChipPastALimitIsDisabledAndItsKeyGivesTheReason) {
    TestWindow window("", {.bankrolls = {100}});
    EXPECT_EQ(window.buttons(), "chip-1 chip-2 chip-3 (chip-4) (chip-5) (undo) clear double-bet deal");
    window.type("4");
    EXPECT_EQ(window.textOf("message"), "That is more than the bankroll of 100.");
    window.type("5");
    EXPECT_EQ(window.textOf("message"), "That bet is too high. The maximum is 500.");
    EXPECT_EQ(onTheFelt(window), chips(5));
}

TEST(BettingInTheWindow, ABetThatIsTooLowIsNotDealt) {
    TestWindow window("");
    window.type("c1 ");
    EXPECT_EQ(window.textOf("message"), "That bet is too low. The minimum is 5.");
    EXPECT_EQ(window.core().phase, Phase::Betting);
}

TEST(BettingInTheWindow, TheChipsFollowABetAsItIsTypedAndGoBackIfItIsDropped) {
    TestWindow window("");
    window.type("b4");
    EXPECT_EQ(onTheFelt(window), chips(4));
    window.type("0");
    EXPECT_EQ(onTheFelt(window), chips(40));
    window.type("00");
    EXPECT_EQ(onTheFelt(window), chips(5)) << "the table would not take that";
    window.press(Qt::Key_Backspace);
    EXPECT_EQ(onTheFelt(window), chips(400));
    window.press(Qt::Key_Escape);
    EXPECT_EQ(onTheFelt(window), chips(5));
}

TEST(BettingInTheWindow, ATypedBetIsDealtOnceByReturnSpaceOrTheButton) {
    TestWindow window("A 9 K 7  A 9 K 7  A 9 K 7");
    window.type("b40");
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.core().players[0].bankroll, chips(1060));
    window.type("b20");
    window.click("deal");
    EXPECT_EQ(window.core().players[0].bankroll, chips(1090));
    window.type("b10 ");
    EXPECT_EQ(window.core().players[0].bankroll, chips(1105));
}

TEST(BettingInTheWindow, ABadTypedBetDealsNothingAndLeavesTheOldOne) {
    TestWindow window("");
    for (const char* typed : {"b501", "b7.5", "bten", "b-5"}) {
        window.type(typed);
        window.click("deal");
        EXPECT_EQ(window.core().phase, Phase::Betting) << typed;
        EXPECT_THAT(window.textOf("message").toStdString(),
                    testing::AnyOf(HasSubstr("too"), HasSubstr("whole number")));
        EXPECT_EQ(onTheFelt(window), chips(5));
        window.press(Qt::Key_Escape);
    }
}

TEST(BettingInTheWindow, TheLastBetStaysDownLoweredToWhatCanBePaid) {
    TestWindow window("T T 8 9  T T 8 9", {.bankrolls = {72.5}});
    window.type("3 s");
    EXPECT_EQ(onTheFelt(window), chips(30));
    window.type(" s");
    EXPECT_EQ(onTheFelt(window), chips(12));
}

TEST(BettingInTheWindow, EachSeatHasItsOwnBet) {
    TestWindow window("", {.bankrolls = {100, 100, 100}});
    window.press(Qt::Key_Left);
    window.type("3");
    window.press(Qt::Key_Left);
    window.type("c");
    window.deal();
    EXPECT_EQ(window.core().lastBets, chips({5, 30, 0}));
}

TEST(BettingInTheWindow, TheChipsOnOfferReachFromTheMinimumToLargeBets) {
    const auto table = seated("", {.set = "max_bet=100000", .bankrolls = {1e6}});
    EXPECT_EQ(chipsToOffer(table.view(), 5), chips({5, 25, 500, 5000, 25'000}));
}

TEST(BettingInTheWindow, AMatchOpensAtATenthOfTheBankroll) {
    EXPECT_EQ(onTheFelt(TestWindow("", {.preset = "party"})), chips(100));
}

TEST(BettingInTheWindow, ABetThatIsBeingTypedIsDroppedWithItsGame) {
    TestWindow window("");
    window.type("b75");
    window.choose("table-european");
    EXPECT_EQ(window.textOf("bet"), "5");
}

} // namespace
} // namespace holecard::test
