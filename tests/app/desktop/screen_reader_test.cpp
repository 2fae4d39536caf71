#include "common/figure_words.h"
#include "desktop/widgets/announcer.h"
#include "desktop/widgets/figure.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QKeyEvent>
#include <QListWidget>

namespace holecard::test {
namespace {

std::vector<std::string> heard(const QWidget& window) {
    std::vector<std::string> lines;
    for (const QString& line : announcedIn(window)) {
        lines.push_back(line.toStdString());
    }
    return lines;
}

std::string nameOfItem(const TestWindow& table, const QString& item) {
    return table.widget(item).accessibleName().toStdString();
}

TEST(ScreenReader, EachCardTurnAndResultIsAnnounced) {
    TestWindow table("Kc 6s 4h Td 5d 9c");
    table.type("2 hs");
    EXPECT_THAT(heard(table.window()),
                ElementsAre("Vegas Strip, Practice, Bets 5 to 500, 6 decks.", "P1: bankroll 1000.", "P1: next bet 10.",
                            "P1: bet 10.", "P1: king of clubs.", "Dealer: six of spades.",
                            "P1: four of hearts. Total 14.", "Dealer: face-down card.",
                            "Turn: P1. Total 14. The dealer shows: six of spades. Choose: Hit, Stand, Double.",
                            "P1: Hit.", "P1: five of diamonds. Total 19.",
                            "Turn: P1. Total 19. The dealer shows: six of spades. Choose: Hit, Stand.", "P1: Stand.",
                            "The dealer turns over: ten of diamonds. Total 16.",
                            "Dealer: nine of clubs. Total 25. Dealer busts.", "P1: Win +10. Dealer busts.",
                            "P1: bankroll 1010."));
}

TEST(ScreenReader, EachHandIsAnItemThatNamesItsCards) {
    TestWindow table("8c 6s 8h Qd Ad");
    table.type(" p");
    EXPECT_EQ(nameOfItem(table, "hand-dealer"), "Dealer: six of spades, face-down card. Total 6.");
    EXPECT_EQ(nameOfItem(table, "hand-1-1"), "P1, hand 1: eight of clubs, ace of diamonds. Total soft 19. Bet 5.");
    EXPECT_EQ(nameOfItem(table, "hand-1-2"), "P1, hand 2: eight of hearts. Total 8. Bet 5.");
    EXPECT_TRUE(table.widget("hand-1-1").geometry().contains(outlineOf(table.scene().cards.at({.seat = 0})).toRect()));
    EXPECT_THAT(heard(table.window()), Not(Contains(HasSubstr("queen"))));
}

TEST(ScreenReader, AnActionIsCalledWhatItsButtonIsCalled) {
    TestWindow table("2 K 3 9 2 2", {.preset = "spanish", .set = "redoubles=1"});
    table.type(" ddr");
    EXPECT_THAT(heard(table.window()), testing::IsSupersetOf({"P1: Double.", "P1: Redouble.", "P1: Rescue."}));
}

TEST(ScreenReader, ANameIsSpokenAsItWasTyped) {
    GameSetup setup = setupFor("8c 6s 8h Qd Ad", {});
    setup.players[0].name = "A%1";
    TestWindow table(setup);
    table.type(" p");
    EXPECT_THAT(nameOfItem(table, "hand-1-2"), testing::StartsWith("A%1, hand 2:"));
}

TEST(ScreenReader, NothingIsToldBeforeItIsShown) {
    TestWindow table("Kc 6s Qh Td 9c", {}, Speed::Fast);
    table.type(" ");
    table.waitUntilStill();
    table.type("s");
    ASSERT_FALSE(table.core().isInRound());
    EXPECT_THAT(nameOfItem(table, "hand-dealer"), HasSubstr("face-down card"));
    EXPECT_THAT(heard(table.window()), Not(Contains(HasSubstr("Win"))));
    table.waitUntilStill();
    EXPECT_THAT(heard(table.window()), Contains(HasSubstr("Win")));
}

TEST(ScreenReader, HiddenTotalsAreNotSpokenEither) {
    TestWindow table("Kc 6s 4h Td");
    table.choose("train-hide-totals");
    table.type(" ");
    EXPECT_EQ(nameOfItem(table, "hand-1-1"), "P1: king of clubs, four of hearts. Bet 5.");
    EXPECT_THAT(heard(table.window()), Not(Contains(HasSubstr("Total"))));
}

TEST(ScreenReader, RefusalsAndHintsAreAnnouncedAndKeptInTheLog) {
    TestWindow table("Kc Ts 6h 9d");
    table.type(" p");
    EXPECT_EQ(heard(table.window()).back(), table.textOf("message").toStdString());
    table.click("hint");
    finishBackgroundWork();
    table.choose("history-log");
    EXPECT_THAT(table.widget<QListWidget>("lines").currentItem()->text().toStdString(), HasSubstr("Hit 12 to 16"));
}

TEST(ScreenReader, TheTablesKeysWorkWhileAHandHasTheFocus) {
    TestWindow table("Kc 6s 4h Td 5d");
    table.type(" ");
    table.widget("hand-1-1").setFocus(Qt::TabFocusReason);
    table.type("h");
    EXPECT_EQ(table.tag().total, "19");
}

// Qt offers each key to the screen reader, and then sends on a copy without its time.
TEST(ScreenReader, AKeyMayBePressedTwiceInARow) {
    TestWindow table("2c 6s 3h Td 4d 5d");
    table.type(" ");
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease, QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent copy(type, Qt::Key_H, {}, "h");
        copy.setTimestamp(0);
        QCoreApplication::sendEvent(&table.felt(), &copy);
    }
    EXPECT_EQ(table.tag().total, "14");
}

TEST(ScreenReader, TheFocusKeepsToItsItemWhileTheFeltMoves) {
    TestWindow table("8 T 6 8 9 T 2 3", {.bankrolls = {100, 100}}, Speed::Fast);
    table.deal();
    table.waitUntilStill();
    table.widget("seat-2").setFocus(Qt::TabFocusReason);
    table.type("p");
    table.window().resize(900, 600);
    ASSERT_TRUE(table.player().isBehind());
    EXPECT_TRUE(table.widget("seat-2").geometry().contains(table.scene().seats[1].plate.center().toPoint()));
    table.waitUntilStill();
    EXPECT_TRUE(table.widget("seat-2").hasFocus());
}

TEST(ScreenReader, AnItemIsInItsPlaceWhenItTakesTheFocusWhileTheFeltMoves) {
    TestWindow table("8 T 6 8 9 T", {.bankrolls = {100, 100}}, Speed::Fast);
    table.deal();
    table.window().resize(900, 600);
    ASSERT_TRUE(table.player().isBehind());
    QWidget& item = table.widget("seat-2");
    item.setFocus(Qt::TabFocusReason);
    EXPECT_TRUE(item.geometry().contains(table.scene().seats[1].plate.toRect()));
    EXPECT_EQ(table.widget("focus-ring").size(), item.size());
}

TEST(ScreenReader, TheChartAndThePlotsHaveATextForm) {
    const QStringList chart = chartInWords(Playbook(Chart(Rules())));
    EXPECT_THAT(chart, testing::IsSupersetOf(
                           {QString("Hard 12: Hit against 2, 3; Stand against 4, 5, 6; Hit against 7, 8, 9, 10, A"),
                            QString("Pairs 8,8: Split")}));

    TestWindow table("T 9 T 9 T 9 7 9");
    table.type(" s s");
    table.choose("history-statistics");
    EXPECT_THAT(table.widget<Figure>("plot").textForm(),
                ElementsAre("Round 0: 1000", "Round 1: 1005", "Round 2: 1000"));
    table.click("as-text");
    EXPECT_EQ(table.widget<QListWidget>("lines").item(2)->text(), "Round 1: 1005");
}

} // namespace
} // namespace holecard::test
