#include "common/table_words.h"
#include "desktop/widgets/announcer.h"
#include "support/painted_text.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QAbstractButton>
#include <QScrollBar>
#include <QTextBrowser>
#include <QWheelEvent>

namespace holecard::test {
namespace {

QString headingOf(const Screen* screen) {
    return screen != nullptr ? screen->accessibleName() : "the table";
}

QRect boxOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

TEST(Lobby, ShowsEachTableWithItsLimitsAndEdgeAndLeadsToIt) {
    TestWindow window("");
    window.click("lobby");
    finishBackgroundWork();
    EXPECT_EQ(window.widget("tile-six-deck").accessibleDescription(),
              "Bets 5 to 500; House edge 0.62%; As on the Strip, but the dealer hits a soft 17");
    EXPECT_TRUE(window.widget("tile-vegas-strip").accessibleDescription().startsWith("You are here"));
    window.click("tile-six-deck");
    EXPECT_EQ(TestWindow::front(), nullptr);
    EXPECT_EQ(window.core().rules, presetNamed("six-deck")->rules);
    window.type(" ");
    EXPECT_FALSE(window.core().dealer.cards.empty()) << "the keys are the table's again";
}

TEST(Lobby, EachTableSaysWhatIsSpecialAboutItEvenInASmallWindow) {
    TestWindow window("");
    window.click("lobby");
    finishBackgroundWork();
    for (const char* table : {"vegas-strip", "six-deck", "simple", "party"}) {
        QString painted;
        for (const PaintedText& run : textPaintedBy(window.widget(QString("tile-") + table))) {
            painted += run.text + ' ';
        }
        const QString summary = summaryOf(presetNamed(table)->id);
        EXPECT_TRUE(painted.simplified().contains(summary)) << painted.toStdString();
    }
}

TEST(Lobby, HouseRulesStandAmongMoreGamesAndAreDescribedInWords) {
    TestWindow window("", {.set = "decks=1 surrender=late"});
    window.click("lobby");
    finishBackgroundWork();
    EXPECT_TRUE(window.widget("tile-swap").isVisible());
    EXPECT_THAT(QApplication::focusWidget()->accessibleDescription().toStdString(),
                testing::AllOf(testing::StartsWith("You are here"), HasSubstr("One deck"), HasSubstr("Late surrender"),
                               Not(HasSubstr("Dealer"))));
}

TEST(Lobby, IsWalkedByTheArrowKeys) {
    TestWindow window("");
    window.press(Qt::Key_L, Qt::ControlModifier);
    window.press(Qt::Key_Right);
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.core().rules, presetNamed("simple")->rules);
}

TEST(Lobby, EachDoorOpensAScreenAndEscapeLeadsBackToTheHandAsItWas) {
    TestWindow window("T 9 6 9");
    window.type(" ");
    const TableView dealt = window.core();
    const QImage picture = window.picture();
    window.click("lobby");
    QStringList headings;
    for (const char* door : {"learn-open", "game-daily", "game-tour", "game-friends", "train-open", "profile-open",
                             "history-open", "table-edit", "game-tictactoe", "help-play", "game-settings"}) {
        window.click(QString("door-") + door);
        headings << headingOf(TestWindow::front());
        EXPECT_EQ(QApplication::topLevelWidgets().removeIf([](const QWidget* each) { return each->isVisible(); }), 1);
        window.press(Qt::Key_Escape);
        ASSERT_EQ(headingOf(TestWindow::front()), "Lobby");
    }
    EXPECT_THAT(headings, ElementsAre("The Aim", "Daily Shoe", "Tour", "Play with Friends", "Train", "My Page",
                                      "History", "House Rules", "Tic-Tac-Toe", "How to Play", "Settings"));
    window.type("hs");
    window.press(Qt::Key_Escape);
    EXPECT_EQ(window.core(), dealt);
    EXPECT_EQ(window.window().focusWidget(), &window.felt());
    EXPECT_TRUE(window.felt().grab().toImage() == picture.copy(boxOf(window.felt())));
}

TEST(OneWindow, BuildsNoScreenUntilItIsShown) {
    TestWindow window("");
    EXPECT_EQ(window.window().findChild<Screen*>(), nullptr);
    EXPECT_EQ(window.window().findChild<QWidget*>("chart"), nullptr);
}

TEST(OneWindow, AMenuReturnsToAScreenThatIsOpenAndKeepsWhatIsUnderIt) {
    TestWindow window("");
    window.choose("table-edit");
    window.fill("table-name", "Mine");
    window.press(Qt::Key_F1);
    EXPECT_EQ(headingOf(TestWindow::front()), "How to Play");
    window.choose("table-edit");
    EXPECT_EQ(window.textOf("table-name"), "Mine");
    window.press(Qt::Key_Escape);
    EXPECT_EQ(TestWindow::front(), nullptr);
}

TEST(OneWindow, ASheetHoldsAllElseStillButTheWindowCanBeClosed) {
    TestWindow window("T 9 T 9");
    const QPoint deal = window.centreOf("deal");
    window.choose("game-players");
    window.press(Qt::Key_F1);
    window.clickAt(deal);
    EXPECT_EQ(headingOf(TestWindow::front()), "Players");
    EXPECT_FALSE(window.core().isInRound());
    window.press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(window.window().isVisible());
}

TEST(OneWindow, F11FillsTheScreenAndGivesItBack) {
    TestWindow window("");
    window.press(Qt::Key_F11);
    EXPECT_TRUE(window.window().isFullScreen());
    window.press(Qt::Key_F11);
    EXPECT_FALSE(window.window().isFullScreen());
}

TEST(OneWindow, ScreensGrowWithTheWindowAndFitTheSmallest) {
    TestWindow window("");
    window.choose("train-simulator");
    const QSize small = window.widget("run").size();
    window.window().resize(3840, 2160);
    QCoreApplication::processEvents();
    EXPECT_GE(window.widget("run").height(), 2 * small.height());
    EXPECT_GE(window.widget("bankroll").font().pixelSize(), 26);
    window.window().resize(720, 480);
    QCoreApplication::processEvents();
    EXPECT_EQ(window.window().size(), QSize(720, 480));
    EXPECT_TRUE(window.window().rect().contains(boxOf(window.widget("run"))));
}

TEST(OneWindow, WhatADrillSaysIsNotInTheTablesLog) {
    TestWindow window("");
    window.choose("train-drill-3");
    ASSERT_THAT(announcedIn(*TestWindow::front()), testing::Not(IsEmpty()));
    EXPECT_THAT(announcedIn(window.window()),
                testing::Not(testing::Contains(announcedIn(*TestWindow::front()).last())));
}

TEST(OneWindow, ASimulationGoesOnWhileThePlayerIsElsewhereAndItsFieldsAreSaved) {
    const QTemporaryDir folder;
    {
        TestWindow window(setupFor("T 9 T 9", {}), Speed::Instant, folder.path());
        window.choose("train-simulator");
        window.pick("rounds", "1 million");
        window.pick("play", "Basic strategy");
        window.click("page-1");
        window.fill("bankroll", "2500");
        window.click("run");
        window.press(Qt::Key_Escape);
        window.type(" s");
        EXPECT_EQ(window.core().roundsSettled, 1);
        finishBackgroundWork();
        window.choose("train-simulator");
        EXPECT_THAT(window.rowsOf("figures"), testing::Contains(testing::StartsWith("Rounds | 1000000")));
    }
    TestWindow window(std::nullopt, Speed::Instant, folder.path());
    window.choose("train-simulator");
    EXPECT_EQ(window.textOf("bankroll"), "2500");
    EXPECT_EQ(window.widget<QComboBox>("rounds").currentText(), "1 million");
}

TEST(OneWindow, TheHistoryKeepsItsScopeFromPageToPageAndItsPage) {
    TestWindow window("T 9 T 9");
    window.type(" s");
    window.choose("history-statistics");
    window.click("scope-1");
    window.click("page-3");
    EXPECT_TRUE(window.widget<QAbstractButton>("scope-1").isChecked());
    window.press(Qt::Key_Escape);
    window.choose("history-open");
    EXPECT_TRUE(window.widget<QAbstractButton>("page-3").isChecked());
    EXPECT_TRUE(window.widget<QAbstractButton>("scope-1").isChecked());
}

TEST(Lobby, SaysWhatMovingDoesToAHandInPlay) {
    TestWindow window("T 9 6 9");
    window.click("lobby");
    EXPECT_EQ(window.textOf("caution"), "");
    window.press(Qt::Key_Escape);
    window.type(" ");
    window.click("lobby");
    EXPECT_THAT(window.textOf("caution").toStdString(), HasSubstr("stands and is settled"));
}

TEST(Lobby, GivesTheKeysBackAfterAChangeOfLanguage) {
    TestWindow window("");
    window.choose("game-settings");
    window.widget("language").setFocus();
    window.press(Qt::Key_End);
    QCoreApplication::processEvents();
    window.press(Qt::Key_Escape);
    window.click("lobby");
    window.click("tile-six-deck");
    EXPECT_EQ(QApplication::focusWidget(), &window.felt());
}

TEST(OneWindow, AWheelThatPassesOverAListDoesNotChangeIt) {
    TestWindow window("");
    window.choose("table-edit");
    auto& decks = window.widget<QComboBox>("decks");
    QWheelEvent notch({5, 5}, decks.mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&decks, &notch);
    EXPECT_EQ(decks.currentText(), "6");
}

TEST(OneWindow, TheEndOfAMatchWaitsUntilThePlayerIsBackAtTheTable) {
    TestWindow window("", {.preset = "party"});
    window.choose("help-play");
    window.window().findChild<Table*>()->endMatch();
    QCoreApplication::processEvents();
    EXPECT_EQ(headingOf(TestWindow::front()), "How to Play");
    window.press(Qt::Key_Escape);
    QCoreApplication::processEvents();
    EXPECT_TRUE(window.widget("standings").isVisible());
}

TEST(OneWindow, TheHelpKeepsItsPlaceAndItsPicturesFollowTheSizeAndTheDeck) {
    TestWindow window("");
    window.choose("help-play");
    const auto& page = window.widget<QTextBrowser>("page");
    const auto example = [&page] {
        return page.document()
            ->resource(QTextDocument::ImageResource, QUrl("example:/As -"))
            .value<QPixmap>()
            .toImage();
    };
    window.press(Qt::Key_End, Qt::ControlModifier);
    const int smallWidth = example().width();
    window.window().resize(1920, 1080);
    QCoreApplication::processEvents();
    EXPECT_GT(page.verticalScrollBar()->value(), page.verticalScrollBar()->maximum() / 2);
    const QImage crimson = example();
    EXPECT_GT(crimson.width(), smallWidth);
    setAppearance({.back = CardBack::Navy});
    QCoreApplication::processEvents();
    EXPECT_NE(example(), crimson);
}

TEST(OneWindow, TheSimulatorKeepsItsFieldsUntilTheTableChanges) {
    TestWindow window("");
    window.choose("train-simulator");
    window.fill("penetration", "50");
    window.press(Qt::Key_Escape);
    window.choose("train-simulator");
    EXPECT_EQ(window.textOf("penetration"), "50%");
    window.choose("table-downtown");
    window.choose("train-simulator");
    EXPECT_EQ(window.textOf("penetration"), "65%");
}

TEST(Docking, ThePanelsCoverNothingAndTheButtonsStayUnderTheFeltsMiddle) {
    TestWindow window("T 9 6 9");
    window.type(" ");
    window.click("show-chart");
    window.click("show-odds");
    for (const QSize size : {QSize(720, 480), {800, 600}, {1280, 800}, {1920, 1080}}) {
        SCOPED_TRACE(size.width());
        window.window().resize(size);
        QCoreApplication::processEvents();
        const QRect felt = boxOf(window.felt());
        QRegion taken(felt);
        int panels = 0;
        for (const QWidget* panel : {&window.widget("chart"), &window.widget("odds")}) {
            if (panel->isVisible()) {
                EXPECT_FALSE(taken.intersects(boxOf(*panel)));
                EXPECT_TRUE(window.window().rect().contains(boxOf(*panel)));
                taken += boxOf(*panel);
                ++panels;
            }
        }
        EXPECT_EQ(panels, size.width() > 1000 ? 2 : 1);
        EXPECT_EQ(window.widget("dock-0").isVisible(), panels == 1);
        const QRect buttons = boxOf(window.widget("hit")) | boxOf(window.widget("hint"));
        EXPECT_NEAR(buttons.center().x(), felt.center().x(), 3);
    }
}

TEST(Docking, BeforeAnyTurnTheOddsSayHowOftenTheDealerBusts) {
    TestWindow window("");
    window.click("show-odds");
    finishBackgroundWork();
    EXPECT_THAT(window.widget("odds").accessibleDescription().toStdString(),
                HasSubstr("With 6 up, the dealer busts 42% of the time."));
    window.choose("table-six-deck");
    finishBackgroundWork();
    EXPECT_THAT(window.widget("odds").accessibleDescription().toStdString(),
                HasSubstr("With 6 up, the dealer busts 44% of the time."));
}

TEST(Docking, AShortWindowShowsThePartOfTheChartThatTheHandIsIn) {
    TestWindow window("A 5 7 T");
    window.window().resize(1280, 700);
    window.click("show-chart");
    finishBackgroundWork();
    window.click("deal");
    EXPECT_TRUE(window.widget("chart-part-1").isVisible());
    EXPECT_TRUE(window.widget<QAbstractButton>("chart-part-1").isChecked());
    window.window().resize(1600, 1000);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !window.widget("chart-part-1").isVisible(); }, patience));
}

TEST(Docking, TheOddsOfOneRoundAreGoneInTheNextEvenIfItHasNoTurn) {
    TestWindow window("T 9 6 9  9 T 9 A");
    window.click("show-odds");
    finishBackgroundWork();
    // The cards left, which change with every round, are further down.
    const auto top = [&] { return window.widget("odds").grab({0, 0, 150, 250}).toImage(); };
    const QImage waiting = top();
    window.type(" ");
    finishBackgroundWork();
    window.type("s");
    EXPECT_FALSE(top() == waiting);
    window.type(" ");
    ASSERT_EQ(window.core().roundsSettled, 2);
    EXPECT_TRUE(top() == waiting);
}

} // namespace
} // namespace holecard::test
