#include "common/table_words.h"
#include "desktop/felt/lettering.h"
#include "formats/table_json.h"
#include "game/legality.h"
#include "support/test_window.h"

#include <QMenu>
#include <QMenuBar>
#include <QTextBrowser>

namespace holecard::test {
namespace {

TEST(Menus, ListTheCasinoTablesThenTheHomeGamesEachWithALine) {
    TestWindow window("");
    QStringList items;
    for (const QAction* action : window.window().menuBar()->actions().at(1)->menu()->actions()) {
        if (action->objectName() == "table-edit") {
            continue;
        }
        items << action->text().section(" — ", 0, 0);
        EXPECT_EQ(action->text().section(" — ", 1).isEmpty(), action->isSeparator() || action->menu() != nullptr);
    }
    EXPECT_EQ(items.join(", "), "Casino tables, Vegas Strip, Six Deck, Atlantic City, Downtown, Single Deck, European, "
                                "Home games, Simple, Aces Low, Endless, Party, , More games");
}

TEST(Menus, EachTableStartsANewGameThatCanBePlayed) {
    TestWindow window("");
    for (const Preset& preset : presets()) {
        const QString item = "table-" + QString::fromStdString(std::string(preset.key));
        window.choose(item);
        if (TestWindow::front() != nullptr) {
            window.click("leave");
        }
        EXPECT_EQ(window.core().rules, preset.rules);
        EXPECT_TRUE(window.window().findChild<QAction*>(item)->isChecked());
        EXPECT_TRUE(window.window().windowTitle().startsWith(nameOf(preset.id)));

        window.click("deal");
        for (int clicks = 0; clicks < 4 && window.core().turn; ++clicks) {
            window.click(codeOf(quietestOf(window.core().legal)));
        }
        const Record record = window.core().players[0].record;
        EXPECT_EQ(record.won + record.pushed + record.lost, handsDealt(preset.rules)) << preset.key;
    }
}

TEST(Menus, PickingTheTableThatOneIsAtChangesNothing) {
    TestWindow window("T 9 6 9");
    window.type(" ");
    const TableView before = window.core();
    window.choose("table-vegas-strip");
    EXPECT_EQ(window.core(), before);
}

TEST(Menus, NoPresetIsMarkedUnderHouseRules) {
    TestWindow window("", {.set = "decks=3"});
    EXPECT_FALSE(window.window().findChild<QAction*>("table-vegas-strip")->isChecked());
    EXPECT_TRUE(window.textOf("caption").startsWith("House rules · Practice"));
}

TEST(Menus, HelpExplainsTheRulesInForceAndFollowsThem) {
    TestWindow window("");
    window.press(Qt::Key_F1);
    const auto* page = window.window().findChild<QTextBrowser*>();
    ASSERT_TRUE(page != nullptr && page->isVisible());
    EXPECT_THAT(page->toPlainText().toStdString(), HasSubstr("It pays 3 to 2"));
    window.choose("table-single-deck");
    window.press(Qt::Key_F1);
    EXPECT_THAT(window.widget<QTextBrowser>("page").toPlainText().toStdString(), HasSubstr("It pays 6 to 5"));
}

TEST(Menus, AboutGivesTheVersion) {
    TestWindow window("");
    window.choose("help-about");
    EXPECT_TRUE(window.window().findChild<QTextBrowser*>()->toPlainText().contains("Version 0."));
}

TEST(Lettering, FollowsTheRules) {
    const Lettering single = letteringFor(presetNamed("single-deck")->rules);
    EXPECT_EQ(single.headline, "BLACKJACK PAYS 6 TO 5");
    EXPECT_TRUE(single.dealerRule.endsWith("hit soft 17"));
    EXPECT_EQ(letteringFor(presetNamed("aces-low")->rules).band, "ACES COUNT 1  ·  PLAYERS WIN TIES");
}

TEST(Lettering, IsRepaintedWhenTheTableChanges) {
    TestWindow window("");
    const QRect area = Geometry(window.felt().size()).lettering().toRect();
    const QImage before = window.felt().grab(area).toImage();
    window.choose("table-six-deck");
    EXPECT_FALSE(window.felt().grab(area).toImage() == before);
}

} // namespace
} // namespace holecard::test
