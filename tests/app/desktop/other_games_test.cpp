#include "coach/advice.h"
#include "desktop/coach/chart_view.h"
#include "desktop/felt/geometry.h"
#include "desktop/widgets/figure.h"
#include "game/side_betting.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QComboBox>
#include <QTest>

namespace holecard::test {
namespace {

QStringList spotsOn(const Scene& scene) {
    QStringList spots;
    for (const auto& [key, spot] : scene.sideSpots) {
        spots << (spot.name + u' ' + spot.result).trimmed();
    }
    return spots;
}

QPoint centreOfSpot(TestWindow& window, std::size_t index) {
    const SpriteKey key{.seat = 0, .index = static_cast<std::size_t>(Stack::Side) + index};
    return window.felt().mapTo(&window.window(), window.scene().sideSpots.at(key).centre.toPoint());
}

TEST(SideBetsInTheWindow, AreStakedByClickingTheirSpotAndStayDown) {
    TestWindow window("Qh 7c Qd Ks", {.preset = "london"});
    EXPECT_THAT(spotsOn(window.scene()), ElementsAre("Pairs", "Poker"));
    window.clickAt(centreOfSpot(window, 0));
    EXPECT_EQ(window.scene().payCard.value().lines.at(1), (PayLine{.hand = "Pair in one colour", .odds = "12 to 1"}));
    window.click("chip-2");
    window.click("deal");
    EXPECT_THAT(spotsOn(window.scene()), ElementsAre("Pairs +60", "Poker"));
    EXPECT_EQ(window.scene().seats[0].bankroll, chipsText(chips(1055)));

    window.type("s");
    EXPECT_EQ(window.textOf("bet"), "5");
    window.type(" ");
    EXPECT_EQ(window.core().seats[0].sideBets.at(0).bet, chips(5));
}

TEST(SideBetsInTheWindow, ShowTheirPayTableUnderThePointer) {
    TestWindow window("", {.preset = "london"});
    QTest::mouseMove(window.window().windowHandle(), centreOfSpot(window, 1));
    EXPECT_EQ(window.scene().payCard.value().title, "Poker");
    QTest::mouseMove(window.window().windowHandle(), {400, 100});
    EXPECT_FALSE(window.scene().payCard.has_value());
}

TEST(SideBetsInTheWindow, AllSixAreReachedByKeyThoughThreeSpotsShow) {
    TestWindow window("", {.set = "side_bets=all"});
    EXPECT_THAT(spotsOn(window.scene()), ElementsAre("Pairs", "Poker", "Twenty"));
    window.press(Qt::Key_Down);
    window.type("1");
    EXPECT_THAT(spotsOn(window.scene()), ElementsAre("Pairs", "Poker", "Bust"));

    window.type("e");
    finishBackgroundWork();
    EXPECT_EQ(window.textOf("edge-mirror"), "House edge 4.06%");
    for (const char* name : {"pairs", "suited", "mirror"}) {
        window.fill(QString("stake-") + name, "2");
    }
    window.click("apply");
    window.press(Qt::Key_Escape);
    EXPECT_THAT(spotsOn(window.scene()), ElementsAre("Pairs", "Suited", "Others"));
    window.type(" ");
    EXPECT_EQ(sideStakesAt(window.core().sideStakes, 0), chips(7));
}

TEST(SideBetsInTheWindow, OneThatIsTooLargeIsRefusedWithTheCause) {
    TestWindow window("", {.preset = "london", .bankrolls = {60}});
    window.press(Qt::Key_Up);
    window.type("b101");
    window.press(Qt::Key_Return);
    EXPECT_THAT(window.textOf("message").toStdString(), HasSubstr("The maximum is 100"));
    window.click("side-bets");
    window.fill("stake-poker", "56");
    window.click("apply");
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("more than the bankroll"));
    EXPECT_THAT(window.core().sideStakes, IsEmpty());
}

TEST(SideBetsInTheWindow, WhatTheyCameToIsStillSaidOnceTheNextStakesAreDown) {
    TestWindow window("Ts 6h 9d Kc Kd", {.set = "side_bets=bust"});
    window.click("side-bets");
    window.fill("stake-bust", "25");
    window.click("apply");
    window.click("deal");
    window.click("stand");
    EXPECT_EQ(window.tag().aside, "Side bets +50");
    EXPECT_EQ(window.tag().asideStanding, Standing::Won);
}

TEST(SideBetsInTheWindow, InCompanyAWinStaysUnderItsStakeUntilThatIsChanged) {
    TestWindow window("Ts 9s 6h 9d 9c Kc Kd", {.set = "side_bets=bust", .bankrolls = {1000, 1000}});
    const auto stake = [&window](const QString& chips) {
        window.click("side-bets");
        window.fill("stake-bust", chips);
        window.click("apply");
    };
    const auto chips = [&window] {
        return window.scene().chips.at({.seat = 0, .index = static_cast<std::size_t>(Stack::Side)});
    };
    stake("25");
    window.deal();
    window.type("ss");
    EXPECT_THAT(chips().label.toStdString(), testing::EndsWith("+50"));
    EXPECT_EQ(chips().lastStanding, Standing::Won);
    stake("10");
    EXPECT_THAT(chips().label.toStdString(), testing::EndsWith("10"));
    EXPECT_EQ(chips().lastStanding, std::nullopt);
}

TEST(SideBetsInTheWindow, NeighboursHaveOneSpotEachButForTheOneThatIsBetting) {
    TestWindow window("8h 9 9 9 9 9 9 6h 8d", {.preset = "london", .bankrolls = std::vector(7, 1000.0)});
    const auto spotsOf = [&window](std::size_t seat) {
        return std::ranges::count(window.scene().sideSpots, seat, [](const auto& entry) { return entry.first.seat; });
    };
    EXPECT_EQ(spotsOf(0), 2);
    EXPECT_EQ(spotsOf(1), 1);
    window.click("side-bets");
    window.fill("stake-pairs", "5");
    window.fill("stake-poker", "2");
    window.click("apply");
    window.deal();
    ASSERT_EQ(spotsOf(0), 1);
    EXPECT_EQ(window.scene().sideSpots.begin()->second.result, "+58");
}

TEST(OtherGamesInTheWindow, TheSpreadHasNoCardThatTheDeckLacks) {
    const TestWindow window("", {.preset = "spanish"});
    const Scene scene = window.scene();
    EXPECT_EQ(scene.cards.size(), 12U);
    for (const auto& [key, card] : scene.cards) {
        EXPECT_NE(card.face.value_or(Card()).rank, Rank::Ten);
    }
}

TEST(OtherGamesInTheWindow, TheOddsBeforeAPeekHaveTheBlackjack) {
    TestWindow window("K A 6 9", {.set = "surrender=early-any"});
    window.click("deal");
    EXPECT_NEAR(adviseOn(window.core(), Chart(window.core().rules)).dealer.blackjack, 95.0 / 309, 1e-12);
}

TEST(SideBetsInTheWindow, AHitHasItsMomentAndIsAccountedForApart) {
    TestWindow window("Qh 7c Qd Ks", {.preset = "london"}, Speed::Fast);
    window.press(Qt::Key_Up);
    window.type("2 ");
    EXPECT_TRUE(TestWindow::clock().passUntil([&] {
        const Scene scene = window.scene();
        return !scene.cheers.empty() && scene.cheers.begin()->second.words == "Pair in one colour";
    }));
    window.waitUntilStill();
    window.type("s");
    window.waitUntilStill();
    window.choose("history-luck");
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.textOf("part-side-bets") == "+60.00"; }, patience));
    EXPECT_EQ(window.textOf("part-result"), "+65.00");
}

TEST(SideBetsInTheWindow, LiveOddsGoByTheCardsLeft) {
    TestWindow window("Ah 9c Kh 9d", {.set = "decks=1 side_bets=pairs"});
    window.choose("coach-odds");
    window.type(" ");
    finishBackgroundWork();
    // Of the 1,128 pairs of cards left, 22 have one colour and 45 are mixed.
    EXPECT_THAT(window.widget<Figure>("odds").textForm(),
                Contains("Side bet Pairs, with the cards left: House edge 46.72%."));
}

TEST(SideBetsInTheWindow, TheEditorTakesACasinosPayTableAndShowsItsEdge) {
    TestWindow window("");
    window.choose("table-edit");
    window.click("rules-page-5");
    window.click("offer-pairs");
    window.fill("pairs-pays-0", "30 to 1");
    window.fill("pairs-pays-1", "10");
    window.fill("pairs-pays-2", "5.55");
    window.click("play");
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("one decimal at most"));
    window.fill("pairs-pays-2", "5");
    window.press(Qt::Key_Return);
    finishBackgroundWork();
    EXPECT_EQ(window.textOf("edge-pairs"), "House edge 5.79%");
    window.click("play");
    EXPECT_EQ(window.core().rules, setupFor("", {.set = "side_bets=pairs pairs_pays=30,10,5"}).rules);
}

TEST(OtherGamesInTheWindow, TheButtonsSayWhatTheyWouldDo) {
    TestWindow free("5 8 5 K", {.preset = "free-double"});
    free.type(" ");
    EXPECT_EQ(free.textOf("double") + ", " + free.textOf("split"), "Free Double, Free Split");
    free.type("p");
    EXPECT_TRUE(free.scene().chips.at({.seat = 0, .index = static_cast<std::size_t>(Stack::Free)}).isFree);
}

TEST(OtherGamesInTheWindow, TheChartTurnsToTheHandAndTheCoachKnowsARescue) {
    TestWindow window("6 9 5 9 3", {.preset = "spanish"});
    window.choose("coach-chart");
    window.type(" d?");
    finishBackgroundWork();
    EXPECT_EQ(window.buttons(), "(hit) stand (double) (split) surrender hint");
    EXPECT_EQ(window.textOf("surrender"), "Rescue");
    EXPECT_EQ(window.widget<QComboBox>("chart-leaf").currentText(), "Doubled hands");
    EXPECT_THAT(window.textOf("coach-note").toStdString(),
                testing::StartsWith("Rescue 6 to 16 (doubled) against 8 to ace"));
}

TEST(OtherGamesInTheWindow, TheChartAddsUpBothWaysOfASwapUntilItIsAnswered) {
    TestWindow window("K 5 7 6 Q K", {.preset = "swap"});
    window.type(" ");
    window.click("show-chart");
    finishBackgroundWork();
    const auto line = [&](int index) { return window.widget<Figure>("chart").textForm().at(index).toStdString(); };
    // 16 and 15 against a seven both lose, and 20 and 11 both win.
    EXPECT_THAT(line(0), testing::AllOf(testing::StartsWith("Keep: −"), HasSubstr("= −")));
    EXPECT_THAT(line(1), testing::AllOf(testing::StartsWith("Swap: "), Not(HasSubstr("−"))));
    window.type("w");
    EXPECT_THAT(line(0), Not(HasSubstr("=")));
}

TEST(OtherGamesInTheWindow, ASwapIsAskedAdvisedAndSeenToMove) {
    TestWindow window("K 5 7 6 Q K", {.preset = "swap"}, Speed::Fast);
    window.type(" ");
    window.waitUntilStill();
    EXPECT_EQ(window.buttons(), "swap keep hint");
    window.type("?");
    finishBackgroundWork();
    EXPECT_THAT(window.textOf("coach-note").toStdString(), testing::StartsWith("Swap:"));

    const CardSprite queen = window.scene().cards.at({.seat = 0, .hand = 1, .index = 1});
    window.type("w");
    const CardSprite leaving = window.scene().cards.at({.seat = 0, .index = 1});
    EXPECT_EQ(leaving.face, queen.face);
    EXPECT_EQ(leaving.centre, queen.centre);
}

TEST(OtherGamesInTheWindow, EachHasARoomInTheLobby) {
    TestWindow window("");
    for (const Preset& preset : presets().subspan(static_cast<std::size_t>(PresetId::Spanish))) {
        window.choose("game-lobby");
        window.click("family-1");
        window.click("tile-" + QString::fromUtf8(QByteArrayView(preset.key)));
        EXPECT_EQ(window.scene().room, preset.id);
    }
}

} // namespace
} // namespace holecard::test
