#include "desktop/history/history_screen.h"
#include "support/run_program.h"
#include "support/saved_table.h"
#include "support/test_window.h"
#include "support/waiting.h"
#include <QFile>
#include <QListWidget>
#include <QTest>
#include <QTimer>

namespace holecard::test {
namespace {

QString topRound(const TestWindow& window) {
    return window.widget<QListView>("rounds").model()->index(0, 0).data(Qt::AccessibleTextRole).toString();
}

TEST(HistoryWindow, EveryPageOpensBeforeAnyRoundIsPlayed) {
    TestWindow window("");
    window.choose("history-rounds");
    for (const char* page : {"page-1", "page-2", "page-3", "page-4", "page-5", "page-0"}) {
        window.click(page);
        const QList<QLabel*> labels = TestWindow::front()->findChildren<QLabel*>();
        EXPECT_TRUE(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() && label->alignment() == Qt::AlignCenter;
        })) << page;
    }
}

TEST(HistoryWindow, CallsAFreePlayWhatItsButtonWasCalled) {
    TestWindow window("6 6 5 T 9 T", {.preset = "free-double"});
    window.type(" d");
    window.choose("history-rounds");
    EXPECT_THAT(topRound(window).toStdString(), HasSubstr("Free Double"));
}

TEST(HistoryWindow, ListsRoundsNewestFirstWithTheirCardsAndActions) {
    TestWindow window("As 9s Ks 9h  8s 6s 8h Ts 3s Th 2s 9d Td");
    window.type("  pdhs");
    window.choose("history-rounds");
    EXPECT_THAT(
        topRound(window).toStdString(),
        testing::AllOf(testing::StartsWith("Round 2;"),
                       testing::EndsWith("Dealer six of spades, ten of spades, ten of diamonds Dealer busts; "
                                         "P1 eight of spades, three of spades, ten of hearts Split, Double Win +10; "
                                         "P1 eight of hearts, two of spades, nine of diamonds Hit, Stand Win +5")));
    window.fill("go-to", "1");
    window.press(Qt::Key_Return);
    EXPECT_THAT(topRound(window).toStdString(), testing::EndsWith("P1 ace of spades, king of spades Blackjack +7.50"));
}

TEST(HistoryWindow, ReplaysARoundOnAFeltOfItsOwnAndLeavesTheGameAlone) {
    TestWindow window("5 6 6 T T 9");
    window.type(" d");
    const TableView before = window.core();
    window.choose("history-rounds");
    window.click("replay");
    const FeltView& felt = *TestWindow::front()->findChild<FeltView*>();
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return window.textOf("decision") == "P1: Double"; }));
    EXPECT_FALSE(felt.scene().cards.at({.index = 1}).face) << "the hole card is down again";
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return !window.widget("next").isEnabled(); }));
    EXPECT_EQ(felt.scene().tags.at({.seat = 0}).verdict.headline, "Win +10");
    EXPECT_EQ(window.core(), before);
}

TEST(HistoryWindow, OneSpaceTooManyOnNextMoveLeavesTheReplayOpen) {
    TestWindow window("5 6 6 T T 9");
    window.type(" d");
    window.choose("history-rounds");
    window.click("replay");
    const QWidget* const replay = TestWindow::front();
    window.widget("next").setFocus(Qt::TabFocusReason);
    window.type("      ");
    ASSERT_EQ(TestWindow::front(), replay);
    EXPECT_FALSE(window.widget("next").isEnabled());
    EXPECT_TRUE(window.widget("focus-ring").parentWidget()->hasFocus());
}

TEST(HistoryWindow, StatisticsAreForThisGameOrAllTime) {
    TestWindow window("A 9 K 9  T T 8 9");
    window.type("  s");
    window.choose("history-statistics");
    EXPECT_THAT(window.rowsOf("tallies"), ElementsAre("P1 | 2 | 1 | 0 | 1 | 1 | +2.50"));
    EXPECT_EQ(window.widget("plot").accessibleDescription(), "Round 0: 1000\nRound 1: 1007.50\nRound 2: 1002.50");
    window.click("scope-1");
    EXPECT_THAT(window.rowsOf("tallies"), IsEmpty()) << "it was practice";
}

TEST(HistoryWindow, ShowsWhatCameUpBesideChanceAndLaysOutAFinishedShoe) {
    TestWindow window(QString("As 9s Ks 9h ").repeated(5), {.set = "penetration=6"});
    window.type("     ");
    window.choose("history-fairness");
    EXPECT_THAT(window.rowsOf("frequencies"),
                Contains("Player blackjacks | 5 | 0.2 | 0 to 1 | outside the normal range"));
    EXPECT_THAT(window.rowsOf("frequencies"), Contains("Twos | 0 | 1.6 | 0 to 4 | normal"));

    window.click("page-5");
    const auto& cards = window.widget<QListWidget>("shoe-cards");
    EXPECT_EQ(cards.item(4)->data(Qt::AccessibleTextRole).toString(),
              "Round 5: ace of spades, nine of spades, king of spades, nine of hearts");
    EXPECT_EQ(cards.item(5)->text(), "Never dealt");
}

TEST(HistoryWindow, ExportsTheSameCsvAsTheTerminal) {
    const GameFolder folder;
    TestWindow window(setupFor("A 9 K 9", {}), Speed::Instant, folder.path());
    window.type(" ");
    window.choose("history-rounds");
    dynamic_cast<HistoryScreen&>(*TestWindow::front()).exportTo(folder.filePath("out.csv"));
    const QByteArray csv = contentsOf(folder.filePath("out.csv"));
    EXPECT_TRUE(csv.startsWith("\xEF\xBB\xBFround,") && csv.endsWith(",1007.50,6D S17 DAS 3:2,0,0,Hi-Lo,0,0\r\n"));
    EXPECT_EQ(QByteArray(csv).replace("\r\n", "\n").toStdString(),
              runCli({"history", "--csv", "--data-dir", folder.path()}).out);
}

TEST(HistoryWindow, AnExportThatIsCancelledLeavesNoFile) {
    const GameFolder folder;
    TestWindow window(setupFor("A 9 K 9", {}), Speed::Instant, folder.path());
    window.type(" ");
    window.choose("history-rounds");
    auto& history = dynamic_cast<HistoryScreen&>(*TestWindow::front());
    QTimer::singleShot(0, &history, [&window] { window.press(Qt::Key_Escape); });
    history.exportTo(folder.filePath("out.csv"));
    EXPECT_FALSE(QFile::exists(folder.filePath("out.csv")));
    EXPECT_EQ(TestWindow::front(), &history);
    EXPECT_EQ(window.textOf("news"), "Nothing was saved.");
}

TEST(HistoryWindow, AReplayShowsEveryoneWithTheFaceThatTheyHadAtTheTable) {
    TestWindow window(QString("T ").repeated(16));
    window.choose("game-computers");
    window.type(" ");
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            window.type("s");
            return window.core().roundsSettled == 1;
        },
        patience));
    const Scene atTheTable = window.scene();
    window.choose("history-rounds");
    window.click("replay");
    const Scene replayed = TestWindow::front()->findChild<FeltView*>()->scene();
    EXPECT_TRUE(std::ranges::equal(replayed.seats, atTheTable.seats, {}, &SeatSprite::persona, &SeatSprite::persona));
}

} // namespace
} // namespace holecard::test
