#include "common/rule_fields.h"
#include "common/table_words.h"
#include "desktop/setup/rule_editor.h"
#include "formats/rule_file.h"
#include "formats/rule_keys.h"
#include "formats/table_json.h"
#include "game/presets.h"
#include "support/saved_table.h"
#include "support/test_window.h"

#include <QAction>

namespace holecard::test {
namespace {

RuleEditor& editor() {
    return dynamic_cast<RuleEditor&>(*TestWindow::front());
}

TEST(RuleEditor, HasEveryKeyAndEveryValue) {
    QStringList keys{"side_bets"};
    for (const SideBet bet : allSideBets()) {
        keys << codeOf(bet) + "_pays";
    }
    for (const auto& [classic, rarer] : rulePages()) {
        for (const RuleField& field : classic.fields + rarer.fields) {
            keys << field.key;
            for (const auto& [value, words] : field.choices) {
                Rules rules;
                setRule(rules, field.key, value);
                EXPECT_EQ(ruleValue(rules, field.key).toVariant().toString(), value);
                Rules byItsWords;
                setRule(byItsWords, field.key, words);
                EXPECT_EQ(byItsWords, rules) << words.toStdString();
            }
        }
    }
    EXPECT_THAT(keys, testing::UnorderedElementsAreArray(ruleKeys()));
}

TEST(RuleEditor, StaysOnAPageWithAMistypedField) {
    TestWindow window("");
    window.choose("table-edit");
    window.click("rules-page-4");
    window.fill("min_bet", "lots");
    window.click("rules-page-0");
    EXPECT_TRUE(window.widget("min_bet").isVisible());
    EXPECT_TRUE(window.widget<QAbstractButton>("rules-page-4").isChecked());
    EXPECT_THAT(window.textOf("news").toStdString(), testing::HasSubstr("lots"));
    window.fill("min_bet", "25");
    window.click("rules-page-0");
    EXPECT_FALSE(window.widget("min_bet").isVisible());
    window.click("play");
    EXPECT_EQ(window.core().rules.minBet, 25);
}

TEST(RuleEditor, ListsTheSideBetsWithTheEdgesOfThoseOnOffer) {
    TestWindow window("");
    window.choose("table-edit");
    window.click("rules-page-5");
    window.click("side-bet-2");
    window.press(Qt::Key_Up);
    EXPECT_EQ(window.widget("side-bet-1").accessibleDescription(), "Not offered");
    window.click("offer-poker");
    finishBackgroundWork();
    EXPECT_EQ(window.widget("side-bet-1").accessibleDescription(), "House edge 4.62%");
}

TEST(RuleEditor, StartsFromAnyPreset) {
    TestWindow window("");
    for (const Preset& preset : presets()) {
        window.choose("table-edit");
        window.pick("start-from", nameOf(preset.id));
        window.click("play");
        EXPECT_EQ(window.core().rules, preset.rules);
    }
}

TEST(RuleEditor, AChangeWaitsForTheEndOfTheRoundAndSaysSo) {
    TestWindow window("T 9 T 9");
    window.type(" ");
    window.choose("table-edit");
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("waits for the end of this round"));
    window.click("rules-page-2");
    window.pick("surrender", "Late: not to a blackjack");
    window.click("rules-page-4");
    window.fill("min_bet", "25");
    window.click("play");
    EXPECT_THAT(window.textOf("message").toStdString(), HasSubstr("new rules start after this round"));
    EXPECT_EQ(window.buttons(), "hit stand double split hint");

    window.type("s");
    EXPECT_EQ(window.core().rules, (Rules{.surrender = Surrender::Late, .minBet = 25}));
    EXPECT_EQ(window.textOf("bet"), "25");
    EXPECT_EQ(window.core().shoe.cardsLeft, 312);
}

TEST(RuleEditor, RefusesLimitsThatCross) {
    TestWindow window("");
    window.choose("table-edit");
    window.click("rules-page-4");
    window.fill("min_bet", "600");
    window.click("play");
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("smallest bet"));
    EXPECT_EQ(window.core().rules, Rules());
    window.fill("max_bet", "700");
    window.press(Qt::Key_Tab);
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("opens a new shoe"));
    window.fill("max_bet", "2");
    window.press(Qt::Key_Tab);
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("smallest bet"));
    EXPECT_FALSE(window.widget("max_side_bet").isEnabled());
}

void keepThreeDecksAs(TestWindow& window, const QString& name) {
    window.choose("table-edit");
    window.pick("decks", "3");
    window.fill("table-name", name);
    window.click("keep");
}

TEST(RuleEditor, ANamedTableIsKeptInTheMenuUntilItIsForgotten) {
    TestWindow window("");
    keepThreeDecksAs(window, "Bed & Board");
    window.click("cancel");
    window.choose("table-kept-Bed & Board");
    EXPECT_EQ(window.core().rules.decks, 3);
    EXPECT_TRUE(window.textOf("caption").startsWith("Bed & Board"));
    EXPECT_EQ(window.scene().sign.table, "Bed & Board");
    EXPECT_TRUE(window.window().findChild<QAction*>("table-kept-Bed & Board")->text().startsWith("Bed && Board"));

    window.choose("table-edit");
    window.click("forget");
    window.click("cancel");
    EXPECT_EQ(window.window().findChild<QAction*>("table-kept-Bed & Board"), nullptr);
    EXPECT_TRUE(window.textOf("caption").startsWith("House rules"));
}

TEST(RuleEditor, OneReturnTooManyOnForgetLeavesTheGameAlone) {
    TestWindow window("");
    keepThreeDecksAs(window, "Mine");
    window.widget("forget").setFocus(Qt::TabFocusReason);
    window.press(Qt::Key_Return);
    EXPECT_TRUE(window.widget("keep").hasFocus());
    window.press(Qt::Key_Return);
    EXPECT_NE(TestWindow::front(), nullptr);
    EXPECT_EQ(window.core().rules, Rules());
}

TEST(RuleEditor, ExportsAndImportsRuleFiles) {
    const GameFolder folder;
    TestWindow window("", {.preset = "european", .set = "charlie=6"});
    window.choose("table-edit");
    editor().exportTo(folder.filePath("Клуб.json"));
    EXPECT_EQ(loadRules(folder.filePath("Клуб.json")), window.core().rules);
    editor().exportTo(folder.filePath("missing/a.json"));
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("Cannot write"));

    overwrite(folder.filePath("bad.json"), "{\n\"deks\": 2}");
    editor().importFrom(folder.filePath("bad.json"));
    EXPECT_THAT(window.textOf("news").toStdString(), HasSubstr("line 2"));

    window.pick("start-from", "Simple");
    editor().importFrom(folder.filePath("Клуб.json"));
    window.click("keep");
    EXPECT_EQ(window.store().keptTables().value("Клуб"), window.core().rules);
}

} // namespace
} // namespace holecard::test
