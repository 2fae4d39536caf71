#include "common/ending_words.h"
#include "desktop/widgets/figure.h"
#include "support/test_window.h"

namespace holecard::test {
namespace {

TEST(MatchEnd, HasAPodiumAndTellsItsStoryRoundByRound) {
    TestWindow window("T T T 9 7 8  T T T 9 9 8",
                      {.preset = "party", .set = "decks=infinite", .bankrolls = {100, 200}});
    window.type("  ss  ss");
    window.choose("game-end-match");
    EXPECT_THAT(window.widget<Figure>("podium").textForm(),
                ElementsAre("Place 1: P1, +20", "Place 2: P2, 0", "Place 3: The dealer, −20"));
    EXPECT_THAT(window.widget<Figure>("plot").textForm(),
                ElementsAre("Round 0: P1 0; P2 0; The dealer 0", "Round 1: P1 10; P2 -20; The dealer 10",
                            "Round 2: P1 20; P2 0; The dealer -20"));
    EXPECT_EQ(window.tag(1).brief, "+20") << "the last round stays on the felt";
}

TEST(MatchEnd, IsNotToldUntilTheLastResultHasHadItsTime) {
    TestWindow window("T T 8 9", {.preset = "party", .bankrolls = {100}}, Speed::Fast);
    window.type("b100 ");
    window.waitUntilStill();
    window.type("s");
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return !window.tag().verdict.reason.isEmpty(); }));
    TestWindow::clock().pass(durations::at(Speed::Fast, durations::lastResult));
    EXPECT_EQ(TestWindow::front(), nullptr);
    EXPECT_EQ(window.scene().banner.headline, "");
    window.waitUntilStill();
    QCoreApplication::processEvents();
    EXPECT_NE(TestWindow::front(), nullptr);
}

TEST(MatchEnd, FitsTheWindowWhateverTheWinnerIsCalled) {
    GameSetup setup = setupFor("T T T 9 7 8", {.preset = "party", .bankrolls = {100, 100}});
    setup.players.front().name = QString(100, u'W');
    TestWindow window(setup);
    window.type("  ss");
    window.choose("game-end-match");
    EXPECT_EQ(window.textOf("heading"), QString(20, u'W') + "… wins the match");
    ASSERT_NE(TestWindow::front(), nullptr);
    EXPECT_LE(TestWindow::front()->width(), 800);
    EXPECT_EQ(window.window().width(), 800);
}

TEST(MatchEnd, ASharedWinHasAShortTitleAndNamesItsWinnersInASentence) {
    const TableView match{.players = {{.name = "Ann", .gain = chips(10)},
                                      {.name = "Bo", .gain = chips(10)},
                                      {.name = "Cy", .gain = chips(-30)}},
                          .bank = chips(50),
                          .matchEndedEarly = true};
    EXPECT_EQ(endingOf(match).headline, "A tie for first place");
    EXPECT_EQ(endingOf(match).reason, "Ann, Bo and the dealer share the win. The players ended the match.");
}

} // namespace
} // namespace holecard::test
