#include "formats/table_json.h"
#include "support/test_window.h"
#include "support/worked_rounds.h"

#include <QLabel>
#include <QTest>

#include <set>

namespace holecard::test {
namespace {

/// Types each seat's bet and presses Return, or clicks the action's button. A button that is away is tried by its key.
void obey(TestWindow& window, const QString& command) {
    const QStringList words = command.split(u' ');
    if (words.size() == 1) {
        const QString button =
            window.core().phase == Phase::Surrender && command != "hit" ? command + "-early" : command;
        window.widget(button).isVisible() ? window.click(button)
                                          : window.type(letterOf(actionNamed(command).value()).toLower());
        return;
    }
    for (qsizetype seat = 0; seat + 1 < words.size(); ++seat) {
        const QPoint circle = window.felt().mapTo(&window.window(), window.scene().seats.at(seat).circle.toPoint());
        window.clickAt(circle);
        window.click("bet");
        window.type(words[seat + 1]);
        if (words[seat + 1].toInt() > window.core().playerAt(seat).bankroll.wholeChips()) {
            window.press(Qt::Key_Return);
            window.press(Qt::Key_Escape);
            return;
        }
    }
    window.press(Qt::Key_Return);
    if (words.size() > 2) {
        window.deal();
    }
    window.press(Qt::Key_Escape);
}

using WorkedRoundInTheWindow = testing::TestWithParam<WorkedRound>;

TEST_P(WorkedRoundInTheWindow, ComesOutRight) {
    const WorkedRound& round = GetParam();
    TestWindow window(round.cards, round.scenario);
    for (const WorkedRound::Command& command : round.commands) {
        const TableView before = window.core();
        obey(window, command.text);
        EXPECT_EQ(window.core() == before, command.refused) << command.text.toStdString();
    }

    const Scene scene = window.scene();
    std::vector<Card> dealersCards;
    for (const auto& [key, card] : scene.cards) {
        if (!key.seat) {
            dealersCards.push_back(card.face.value());
        }
    }
    EXPECT_EQ(ranksOf(dealersCards), round.dealer.toStdString());
    for (std::size_t seat = 0; seat < scene.seats.size(); ++seat) {
        const QJsonArray outcomes = round.outcomes[static_cast<qsizetype>(seat)].toArray();
        for (qsizetype hand = 0; hand < outcomes.size(); ++hand) {
            const QString headline =
                window.tag(seat, hand).verdict.headline.toLower().replace(u' ', u'-').replace("rescued", "surrender");
            EXPECT_TRUE(headline.startsWith(outcomes[hand].toString())) << headline.toStdString();
        }
        const double bankroll = round.scenario.bankrolls[seat] + round.net[static_cast<qsizetype>(seat)].toDouble();
        EXPECT_EQ(scene.seats[seat].bankroll, window.core().rules.betting ? chipsText(chips(bankroll)) : QString());
    }
    EXPECT_EQ(codeOf(window.player().moment().view.phase), round.phase);
}

INSTANTIATE_TEST_SUITE_P(Cases, WorkedRoundInTheWindow, testing::ValuesIn(workedRounds()), nameOfTest);

TEST(Playing, ANewcomerIsInAHandWithOneClick) {
    TestWindow window("A 9 6 9");
    window.click("deal");
    EXPECT_EQ(window.tag().total, "7 / 17");
    EXPECT_TRUE(window.tag().toAct);
    EXPECT_EQ(window.buttons(), "hit stand double (split) hint");
}

TEST(Playing, ButtonsThatTheRulesNeverAllowAreAbsent) {
    TestWindow simple("T 9 6 9", {.preset = "simple"});
    EXPECT_EQ(simple.buttons(), "deal");
    simple.click("deal");
    EXPECT_EQ(simple.buttons(), "hit stand hint");
}

TEST(Playing, ButtonsKeepTheirPlacesAsTheyStopBeingLegal) {
    TestWindow window("2 9 2 9 2", {.preset = "atlantic-city"});
    window.click("deal");
    EXPECT_EQ(window.buttons(), "hit stand double split surrender hint");
    const QPoint stand = window.centreOf("stand");
    window.click("hit");
    EXPECT_EQ(window.buttons(), "hit stand (double) (split) (surrender) hint");
    EXPECT_EQ(window.centreOf("stand"), stand);
}

TEST(Playing, EveryActionHasItsKey) {
    TestWindow window("8 A 8 6 3 T 2 9  T A 6 5", {.preset = "atlantic-city"});
    window.type(" ypdhs");
    EXPECT_EQ(window.tag(0, 0).verdict, (Verdict{.headline = "Win +10", .reason = "21 beats 17"}));
    EXPECT_EQ(window.tag(0, 1).verdict, (Verdict{.headline = "Win +5", .reason = "19 beats 17"}));
    EXPECT_EQ(window.scene().cards.at({.seat = 0, .index = 2}).angle, -90) << "a doubled card lies sideways";
    window.press(Qt::Key_Return);
    window.type("nr");
    EXPECT_EQ(window.tag().verdict.headline, "Surrender −2.50");
    EXPECT_EQ(window.textOf("record"), "Won 2 · Pushed 0 · Lost 1");
}

TEST(Playing, InsuranceAndEvenMoneyShowTheirAmounts) {
    TestWindow window("T A 9 K  A A K 5");
    window.click("deal");
    EXPECT_EQ(window.textOf("insure"), "Yes, insure for 2.50");
    window.click("insure");
    EXPECT_EQ(window.scene().tags.at({.seat = 0, .index = 1}).verdict.headline, "Insurance +5");
    window.click("deal");
    EXPECT_EQ(window.textOf("insure"), "Yes, take 5");
}

TEST(Playing, ThePromptNamesTheChoicesThatThereAre) {
    TestWindow window("4 9 4 9 2", {.preset = "atlantic-city"});
    window.type(" ");
    EXPECT_EQ(window.textOf("message"), "Hit, Stand, Double, Split or Surrender?");
    window.type("h");
    EXPECT_EQ(window.textOf("message"), "Hit or Stand?");
}

TEST(Playing, EachButtonExplainsItselfToThePointerAndTheKeyboard) {
    TestWindow window("8 A 8 9", {.preset = "atlantic-city"});
    std::set<QString> explanations;
    for (const char* key : {"2", " ", "n"}) {
        window.type(key);
        const QString question = window.textOf("message");
        for (QString name : QString::fromStdString(window.buttons()).split(u' ')) {
            name.remove(u'(').remove(u')');
            QTest::mouseMove(window.window().windowHandle(), window.centreOf(name) - QPoint(2, 0));
            QTest::mouseMove(window.window().windowHandle(), window.centreOf(name));
            EXPECT_NE(window.textOf("message"), question) << name.toStdString();
            explanations.insert(window.textOf("message"));
        }
        QTest::mouseMove(window.window().windowHandle(), QPoint(400, 200));
        EXPECT_EQ(window.textOf("message"), question);
    }
    EXPECT_EQ(explanations.size(), 17U);
    window.widget("double").setFocus(Qt::TabFocusReason);
    EXPECT_EQ(window.textOf("message"), "Double the bet, and take exactly one more card.");
}

TEST(Playing, AKeyThatIsNotLegalGivesTheReason) {
    TestWindow window("T 9 6 9");
    window.type(" p");
    EXPECT_EQ(window.textOf("message"), "Only two cards of equal value can be split.");
}

TEST(Playing, AKeyWithControlIsNotTheTables) {
    TestWindow window("T 9 6 9");
    window.type(" ");
    window.press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(window.core().phase, Phase::Playing);
}

TEST(Playing, APlayerWhoRunsOutOfChipsIsOfferedANewGame) {
    TestWindow window("T T 8 9", {.bankrolls = {5}});
    window.type(" s");
    EXPECT_EQ(window.scene().banner.reason, "You are out of chips.");
    EXPECT_EQ(window.buttons(), "new-game");
    window.click("new-game");
    EXPECT_EQ(window.scene().banner.reason, "");
    EXPECT_EQ(window.scene().seats[0].bankroll, "5");
    EXPECT_EQ(window.textOf("record"), "Won 0 · Pushed 0 · Lost 0");
}

TEST(Playing, ANameIsNeverTakenForMarkup) {
    GameSetup setup = setupFor("", {.bankrolls = {100, 100}});
    setup.players[0].name = "<h1>&x %1";
    TestWindow window(setup);
    EXPECT_TRUE(window.textOf("message").startsWith("<h1>&x %1: "));
    for (const QLabel* label : window.window().findChildren<QLabel*>()) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
    }
}

TEST(Playing, NoPixelDependsOnTheHoleCardUntilItIsTurned) {
    const auto picturesWith = [](const QString& holeCard) {
        TestWindow window("5h As 4c " + holeCard + " 2d Ts Ts");
        std::vector<QImage> pictures;
        for (const char* key : {" ", "y", "h", "s"}) {
            window.type(key);
            pictures.push_back(window.picture());
        }
        return pictures;
    };
    // Qt 6.12 shapes the lettering a shade differently in the first window of a process.
    picturesWith("7c");
    const std::vector<QImage> first = picturesWith("2c");
    const std::vector<QImage> second = picturesWith("9h");
    EXPECT_TRUE(std::equal(first.begin(), first.end() - 1, second.begin()));
    EXPECT_FALSE(first.back() == second.back());
}

} // namespace
} // namespace holecard::test
