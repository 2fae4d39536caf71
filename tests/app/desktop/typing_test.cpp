#include "desktop/widgets/announcer.h"
#include "formats/ramp_text.h"
#include "game/presets.h"
#include "store/training_settings.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <QLocale>
#include <QSpinBox>
#include <QTableWidget>

namespace holecard::test {
namespace {

std::string newsIn(const TestWindow& window) {
    return window.textOf("news").toStdString();
}

TEST(Typing, TheRuleEditorShowsAndTakesShorthandByKeys) {
    TestWindow window("");
    window.choose("table-edit");
    EXPECT_EQ(window.textOf("shorthand"), "6D S17 DAS 3:2");
    window.click("rules-page-2");
    window.pick("surrender", "Late: not to a blackjack");
    window.click("rules-page-4");
    window.fill("min_bet", "$25");
    window.press(Qt::Key_Tab);
    EXPECT_EQ(window.textOf("shorthand"), "6D S17 DAS LS 3:2 MIN25");

    window.widget("start-from").setFocus();
    window.press(Qt::Key_Tab);
    window.type("dd, h17, no das, 6 to 5");
    window.press(Qt::Key_Return);
    ASSERT_NE(TestWindow::front(), nullptr);
    EXPECT_EQ(window.textOf("shorthand"), "2D H17 NDAS 6:5");
    QCoreApplication::processEvents();
    EXPECT_THAT(announcedIn(*TestWindow::front()).join(u' ').toStdString(), HasSubstr("No double after a split"));
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.core().rules, (Rules{.decks = 2,
                                          .dealerHitsSoft17 = true,
                                          .blackjackPays = BlackjackPays::SixToFive,
                                          .doubleAfterSplit = false}));
}

TEST(Typing, ShorthandThatIsRefusedStaysToBeCorrected) {
    TestWindow window("");
    window.choose("table-edit");
    window.fill("shorthand", "8D SP3");
    window.click("play");
    EXPECT_THAT(newsIn(window), HasSubstr("splits or hands"));
    EXPECT_EQ(window.textOf("shorthand"), "8D SP3");
    EXPECT_TRUE(window.widget("shorthand").hasFocus());
    EXPECT_EQ(window.core().rules, Rules());
    window.click("rules-page-2");
    EXPECT_TRUE(window.widget("max_hands").isVisible()) << "where the rule can be set by hand";

    window.fill("shorthand", "6D ES");
    window.press(Qt::Key_Return);
    EXPECT_THAT(newsIn(window), HasSubstr("plays as late"));
    window.click("rules-page-1");
    window.pick("hole_card", "Does not peek");
    EXPECT_THAT(newsIn(window), HasSubstr("opens a new shoe"));
    window.fill("shorthand", "Atlantic City");
    window.click("play");
    EXPECT_EQ(window.core().rules, presetNamed("atlantic-city")->rules);
}

TEST(Typing, ANumberFieldReadsEachFormInTheLocale) {
    for (const auto& [language, typed] :
         std::vector<std::pair<QLocale::Language, QString>>{{QLocale::English, "10,000"},
                                                            {QLocale::English, "10k"},
                                                            {QLocale::German, "10.000"},
                                                            {QLocale::Russian, "10 000"}}) {
        TestWindow window("");
        QLocale::setDefault(QLocale(language));
        window.choose("table-edit");
        window.fill("penetration", "5/6");
        window.click("rules-page-4");
        window.fill("max_bet", typed);
        window.press(Qt::Key_Return);
        EXPECT_EQ(window.core().rules, (Rules{.penetration = 83, .maxBet = 10'000})) << typed.toStdString();
    }
}

TEST(Typing, ANumberFieldDropsNoKeyAndRefusesWithTheCause) {
    TestWindow window("");
    QLocale::setDefault(QLocale(QLocale::Russian));
    window.choose("table-edit");
    window.click("rules-page-4");
    for (const auto& [typed, cause] : std::vector<std::pair<QString, std::string>>{
             {"12,5", "not a whole number"}, {"2000000", "from 1 to"}, {"10.000", "10 or 10000"}, {"", "from 1 to"}}) {
        window.fill("max_bet", typed);
        window.press(Qt::Key_Tab);
        EXPECT_THAT(newsIn(window), HasSubstr(cause));
        window.click("play");
        ASSERT_NE(TestWindow::front(), nullptr);
        EXPECT_EQ(window.textOf("max_bet"), typed);
        EXPECT_THAT(window.widget("max_bet").accessibleDescription().toStdString(), HasSubstr(cause));
    }
    window.fill("max_bet", "600");
    window.press(Qt::Key_Tab);
    EXPECT_THAT(newsIn(window), HasSubstr("opens a new shoe"));
}

TEST(Typing, ANumberReplacesTheWordsThatStandForNone) {
    TestWindow window("");
    window.choose("train-ramp");
    window.type("25");
    window.press(Qt::Key_Tab);
    EXPECT_EQ(window.widget<QSpinBox>("unit").value(), 25);
}

TEST(Typing, SpaceGroupsTheDigitsOfABetWhereTheLocaleNeedsIt) {
    const auto betAfter = [](QLocale::Language language, const QString& keys) {
        TestWindow window("T 9 T 9", {.set = "max_bet=20000", .bankrolls = {50'000}});
        QLocale::setDefault(QLocale(language));
        window.fill("bet", keys);
        return window.core().isInRound() ? window.core().seats.at(0).hands.at(0).bet : Money();
    };
    EXPECT_EQ(betAfter(QLocale::Russian, "10 000 "), chips(10'000));
    EXPECT_EQ(betAfter(QLocale::Russian, "10  "), chips(10));
    EXPECT_EQ(betAfter(QLocale::Russian, "25 "), chips(25));
    EXPECT_EQ(betAfter(QLocale::Russian, "10.000 "), Money());
    EXPECT_EQ(betAfter(QLocale::German, "10.000 "), chips(10'000));
    EXPECT_EQ(betAfter(QLocale::English, "$1.5k "), chips(1500));
}

TEST(Typing, TagsAreTakenInOneLineAndTheOtherOrderIsPointedOut) {
    TestWindow window("");
    window.choose("train-counting");
    window.fill("all-tags", "-1,1,1,1,1,1,0,0,0,-1");
    window.press(Qt::Key_Return);
    EXPECT_THAT(newsIn(window), testing::AllOf(HasSubstr("add up to 12"), HasSubstr("would be Hi-Lo")));
    window.fill("all-tags", "-1 .5 1 1 1.5 1 .5 0 -.5 -1");
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.textOf("all-tags"), "2:-1 3:+0.5 4:+1 5:+1 6:+1.5 7:+1 8:+0.5 9:0 T:-0.5 A:-1");
    EXPECT_THAT(newsIn(window), HasSubstr("would be Wong Halves"));

    window.fill("all-tags", "A:-1 2-7:+1 T:-1");
    window.click("keep");
    EXPECT_EQ(savedTraining(window.store()).method.tags, countingSystems.at(1).tags);
}

TEST(Typing, ARampIsTakenAsTheSimulatorPrintsIt) {
    TestWindow window("");
    window.choose("train-ramp");
    window.fill("all-steps", "sit out, then 2 from +1, 8 from +4");
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.textOf("all-steps"), "0, 1:2, 4:8");
    window.fill("count-1", "−1");
    window.click("keep");
    EXPECT_EQ(codeOf(savedTraining(window.store()).rampAt({})), "0,-1:2,4:8");
}

TEST(Typing, TheSimulatorTakesASpreadACutAndABankroll) {
    TestWindow window("");
    window.choose("train-simulator");
    window.fill("penetration", "6.5/8");
    window.click("page-1");
    window.fill("spread", "$10-$160");
    window.fill("bankroll", "25k");
    window.press(Qt::Key_Tab);
    EXPECT_EQ(window.widget<QSpinBox>("spread").value(), 16);
    EXPECT_EQ(window.widget<QSpinBox>("penetration").value(), 81);
    EXPECT_EQ(window.widget<QSpinBox>("bankroll").value(), 25'000);
}

TEST(Typing, AnIndexIsReadLikeAnyOtherNumber) {
    TestWindow window("");
    window.choose("train-indices");
    finishBackgroundWork();
    auto& plays = window.widget<QTableWidget>("plays");
    plays.setFocus();
    plays.setCurrentCell(1, 2);
    window.type("−3");
    plays.setCurrentCell(0, 2);
    window.type("1.5");
    plays.setCurrentCell(0, 0);
    EXPECT_EQ(plays.item(1, 2)->text(), "-3");
    EXPECT_EQ(plays.item(0, 2)->text(), "3");
    EXPECT_THAT(newsIn(window), HasSubstr("not a whole number"));
}

} // namespace
} // namespace holecard::test
