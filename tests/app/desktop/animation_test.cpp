#include "support/test_window.h"

#include <QTest>

namespace holecard::test {
namespace {

std::size_t cardsHeld(const TestWindow& window, std::size_t hand = 0) {
    return window.core().seats[0].hands.at(hand).cards.size();
}

/// Until the player's first card lies on the felt, and the dealer's is half-way there.
void dealACardAndAHalf(const TestWindow& window) {
    ASSERT_TRUE(TestWindow::clock().passUntil([&] {
        return window.player().moment().view.isInRound() &&
               window.player().moment().view.seats[0].hands.at(0).cards.size() == 1;
    }));
    TestWindow::clock().pass(durations::at(Speed::Fast, durations::cardDealt) / 2);
    EXPECT_DOUBLE_EQ(window.player().progress(), 0.5);
}

TEST(Animation, ANewGameSpreadsItsCardsFromOnePack) {
    TestWindow window("2 9 3 9 4", {}, Speed::Fast);
    const auto atRest = window.scene().cards;
    ASSERT_EQ(atRest.size(), 13U);

    window.window().findChild<Table*>()->startGame(setupFor("2 9 3 9 4", {}));
    const auto pack = window.scene().cards;
    ASSERT_EQ(pack.size(), 1U);
    EXPECT_EQ(pack.begin()->second.centre, atRest.begin()->second.centre);

    TestWindow::clock().pass(durations::at(Speed::Fast, durations::cardsSpread) / 2);
    const auto halfWay = window.scene().cards;
    EXPECT_EQ(halfWay.size(), 7U);
    EXPECT_EQ(halfWay.rbegin()->second.face, atRest.rbegin()->second.face);

    window.type(" ");
    EXPECT_TRUE(window.core().isInRound()) << "the first key deals, without waiting for the spread";
}

TEST(Animation, AKeyDuringTheDealFinishesItAndDoesNothingElse) {
    TestWindow window("2 9 3 9 4", {}, Speed::Fast);
    window.type(" ");
    dealACardAndAHalf(window);
    ASSERT_TRUE(window.player().isBehind());
    window.type("h");
    EXPECT_FALSE(window.player().isMoving());
    EXPECT_EQ(cardsHeld(window), 2U);
    window.type("h");
    EXPECT_EQ(cardsHeld(window), 3U);
}

TEST(Animation, AClickDuringTheDealFinishesItAndDoesNothingElse) {
    TestWindow window("T 9 T 9  2 9 3 9 4", {}, Speed::Fast);
    window.type(" h");
    const QPoint hit = window.centreOf("hit");
    window.type("ss");
    window.click("deal");
    dealACardAndAHalf(window);
    ASSERT_TRUE(window.player().isBehind());
    const TableView dealt = window.core();
    window.clickAt(hit);
    EXPECT_FALSE(window.player().isBehind());
    EXPECT_EQ(window.core(), dealt);
}

TEST(Animation, HammeringNeitherSkipsNorRepeatsAnActionOrAPayout) {
    TestWindow window("8 6 8 T T 9 T", {}, Speed::Fast);
    window.type("  pp");
    EXPECT_EQ(window.core().seats[0].hands.size(), 2U);
    window.type("ss");
    EXPECT_EQ(window.core().turn, (HandPosition{.hand = 1})) << "the second S only showed the second hand";
    window.type("sssssss");
    window.waitUntilStill();
    EXPECT_EQ(window.scene().seats[0].bankroll, "1010");
    EXPECT_EQ(window.textOf("record"), "Won 2 · Pushed 0 · Lost 0");
}

TEST(Animation, NothingOnScreenGivesTheResultAwayEarly) {
    TestWindow window("T 6 T 5 4 K", {}, Speed::Fast);
    window.type("  ");
    std::vector<QString> totals;
    bool sawHoleCardDown = false;
    const auto connection = QObject::connect(&window.player(), &EventPlayer::stepChanged, &window.window(), [&] {
        const Scene scene = window.scene();
        const QString total = scene.tags.at({}).total;
        if (totals.empty() || totals.back() != total) {
            totals.push_back(total);
        }
        sawHoleCardDown = sawHoleCardDown || !scene.cards.at({.index = 1}).face;
        if (total != "25") {
            EXPECT_EQ(window.tag().verdict.headline, "");
            EXPECT_EQ(scene.seats[0].bankroll, "995");
            EXPECT_EQ(window.textOf("record"), "Won 0 · Pushed 0 · Lost 0");
            EXPECT_EQ(window.buttons(), "(hit) (stand) (double) (split) (hint)");
        }
    });
    window.type("s");
    EXPECT_EQ(window.core().phase, Phase::Betting) << "the core does not wait";
    window.waitUntilStill();
    QObject::disconnect(connection);
    EXPECT_TRUE(sawHoleCardDown);
    EXPECT_THAT(totals, ElementsAre("6", "11", "15", "25"));
    EXPECT_EQ(window.scene().seats[0].bankroll, "1005");
}

TEST(Animation, EndsInTheSamePictureAsInstantPlay) {
    const auto finalPicture = [](Speed speed) {
        TestWindow window("8 A 8 6 3 T T", {.set = "decks=1 penetration=10"}, speed);
        for (const char* key : {" ", "y", "p", "d", "s"}) {
            window.type(key);
            window.waitUntilStill();
        }
        return window.picture();
    };
    EXPECT_TRUE(finalPicture(Speed::Fast) == finalPicture(Speed::Instant));
}

TEST(Animation, NoBetIsTakenBeforeAShuffleHasBeenShown) {
    TestWindow window("T 9 T 9", {.set = "decks=1 penetration=5"}, Speed::Fast);
    window.type("  ");
    EXPECT_EQ(window.scene().cutCardOut, 1);
    bool shuffled = false;
    const auto connection = QObject::connect(&window.player(), &EventPlayer::stepChanged, &window.window(), [&] {
        shuffled = shuffled || window.scene().shuffle;
        EXPECT_TRUE(shuffled || !window.window().findChild<QWidget*>("deal")->isEnabled());
    });
    window.type("s");
    window.waitUntilStill();
    QObject::disconnect(connection);
    EXPECT_TRUE(shuffled);
    EXPECT_EQ(window.scene().cutCardOut, 0);
}

TEST(Animation, ANewGameOrAResizeInTheMiddleOfOneIsSafe) {
    TestWindow window("", {.bankrolls = std::vector(7, 100.0)}, Speed::Fast);
    window.deal();
    window.window().resize(1100, 700);
    TestWindow::clock().pass(std::chrono::milliseconds(150));
    ASSERT_TRUE(window.player().isMoving());
    window.choose("table-simple");
    EXPECT_FALSE(window.player().isMoving());
    EXPECT_EQ(window.player().moment().view, window.core());
    EXPECT_EQ(window.buttons(), "deal");
}

TEST(RepeatedInput, AHeldKeyActsOnce) {
    TestWindow window("2 9 2 9 2 2 2");
    window.type(" h");
    window.repeat(Qt::Key_H, true);
    window.repeat(Qt::Key_H, false);
    EXPECT_EQ(cardsHeld(window), 3U);
}

TEST(RepeatedInput, ADoubleClickDoesNotReachTheNextHandEvenIfItIsSlowOrDrifts) {
    for (const auto& [drift, pause] : {std::pair{0, 100}, {12, 100}, {0, 350}}) {
        TestWindow window("8 6 8 T T 9");
        window.type(" p");
        window.doubleClickAt(window.centreOf("stand"), drift, pause);
        EXPECT_EQ(window.core().turn, (HandPosition{.hand = 1}));
    }
}

TEST(RepeatedInput, ADoubleClickOnHitIsOneCardButTwoBriskClicksAreTwo) {
    TestWindow window("2 9 2 9 2 2 2");
    window.type(" ");
    window.doubleClickAt(window.centreOf("hit"));
    EXPECT_EQ(cardsHeld(window), 3U);
    window.doubleClickAt(window.centreOf("hit"), 0, 330);
    EXPECT_EQ(cardsHeld(window), 5U);
}

TEST(RepeatedInput, ADoubleClickDoesNotLandInTheBetField) {
    TestWindow window("T 9 T 9");
    const QPoint field = window.centreOf("bet");
    window.type(" ");
    const QPoint onBoth(field.x() - 20, field.y());
    ASSERT_EQ(window.window().childAt(onBoth)->objectName(), "stand");
    window.doubleClickAt(onBoth);
    ASSERT_EQ(window.window().childAt(onBoth)->objectName(), "bet");
    EXPECT_EQ(window.window().focusWidget(), &window.felt());
}

TEST(RepeatedInput, ReturnPressesTheButtonThatHasTheFocus) {
    TestWindow window("T 9 T 9");
    window.type(" ");
    window.press(Qt::Key_Tab);
    window.press(Qt::Key_Tab);
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.tag().verdict.headline, "Win +5");
}

TEST(RepeatedInput, ADoubleClickDoesNotReachTheButtonThatTakesItsPlace) {
    TestWindow window("8 9 8 9", {.preset = "atlantic-city"});
    const QPoint deal = window.centreOf("deal");
    window.doubleClickAt(deal);
    ASSERT_EQ(window.window().childAt(deal)->objectName(), "surrender");
    EXPECT_EQ(window.core().phase, Phase::Playing);
}

TEST(RepeatedInput, ADoubleClickThatEndsARoundAddsNoChip) {
    TestWindow window("T 9 8 9 T", {.preset = "atlantic-city"});
    const QPoint chip = window.centreOf("chip-2");
    window.clickAt(chip);
    window.type(" ");
    ASSERT_EQ(window.window().childAt(chip)->objectName(), "hit");
    window.doubleClickAt(chip);
    EXPECT_EQ(window.core().phase, Phase::Betting);
    EXPECT_EQ(window.textOf("bet"), "10");
}

TEST(RepeatedInput, AClickForAHandThatIsOverChangesNoBetHoweverLateItComes) {
    for (const char* name : {"hit", "stand", "double", "surrender"}) {
        for (const int across : {-45, 0, 45}) {
            TestWindow window("T 9 8 9 T", {.preset = "atlantic-city"});
            window.type("2 ");
            const QPoint place = window.centreOf(name) + QPoint(across, 0);
            window.doubleClickAt(place, 0, 60'000);
            EXPECT_EQ(window.textOf("bet"), "10") << name << across;
            EXPECT_EQ(window.window().focusWidget(), &window.felt());
        }
    }
}

TEST(RepeatedInput, AChipUnderHitSaysWhyItIsStillAndWorksOnceThePointerHasBeenAway) {
    TestWindow window("T 9 8 9 T", {.preset = "atlantic-city"});
    const QPoint chip = window.centreOf("chip-2");
    window.type(" ");
    ASSERT_EQ(window.window().childAt(chip)->objectName(), "hit");
    window.doubleClickAt(chip, 0, 2000);
    EXPECT_THAT(window.textOf("message").toStdString(), HasSubstr("Move the pointer"));
    QTest::mouseMove(window.window().windowHandle(), chip - QPoint(0, 100));
    window.clickAt(chip);
    EXPECT_EQ(window.textOf("bet"), "10");
}

TEST(RepeatedInput, ALateClickOnStandDoesNotStartANewGame) {
    TestWindow window("T T 8 9", {.bankrolls = {5}});
    window.type(" ");
    const QPoint place = window.centreOf("stand") + QPoint(40, 0);
    window.doubleClickAt(place, 0, 2000);
    ASSERT_EQ(window.window().childAt(place)->objectName(), "new-game");
    EXPECT_EQ(window.core().phase, Phase::Over);
}

TEST(RepeatedInput, TheFocusNeverSlipsToAnotherAction) {
    TestWindow window("5 9 6 9 T");
    window.type(" ");
    window.press(Qt::Key_Tab);
    ASSERT_EQ(window.window().focusWidget()->objectName(), "hit");
    window.type(" ");
    EXPECT_EQ(window.window().focusWidget(), &window.felt());
}

} // namespace
} // namespace holecard::test
