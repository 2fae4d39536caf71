#include "desktop/practice/practice_screen.h"
#include "practice/saved_reports.h"
#include "support/test_window.h"
#include "support/waiting.h"
#include "table/entropy.h"
#include <QCheckBox>
#include <QRandomGenerator>

namespace holecard::test {
namespace {

using namespace std::chrono_literals;

class CasinoPractice : public testing::Test {
public:
    CasinoPractice() { replaceEntropy(&m_sameCards); }
    ~CasinoPractice() override { replaceEntropy(nullptr); }

protected:
    void start(const QString& rounds, const QString& seconds, const QString& asking) {
        table.choose("train-practice");
        table.fill("rounds", rounds);
        table.fill("seconds", seconds);
        table.pick("pace", "Instant");
        table.pick("asking", asking);
        table.click("start");
        finishBackgroundWork();
    }

    static const TableView& shown() { return dynamic_cast<PracticeScreen&>(*TestWindow::front()).shown(); }

    void standToTheEnd() {
        while (shown().isInRound()) {
            table.type(shown().offer ? "n" : "s");
        }
    }

    TestWindow table{"", {.set = "decks=2"}};

private:
    QRandomGenerator m_sameCards{3};
};

TEST_F(CasinoPractice, OneClickPausesEvenInTheMiddleOfADeal) {
    table.choose("train-practice");
    table.click("start");
    finishBackgroundWork();
    const auto& felt = *TestWindow::front()->findChild<FeltView*>();
    table.type(" ");
    ASSERT_TRUE(felt.player().isBehind());
    table.click("pause");
    EXPECT_EQ(TestWindow::front()->accessibleName(), "Paused");
}

TEST_F(CasinoPractice, TheDealerGoesOnWithoutThePlayerButNotUnderAPause) {
    start("3", "2", "Never");
    TestWindow::clock().pass(8s);
    EXPECT_THAT(shown().dealer.cards, IsEmpty()) << "the first deal waits";
    table.type(" ");
    ASSERT_TRUE(shown().isInRound());
    EXPECT_EQ(shown().seats.at(1).hands.at(0).faceDown, 2) << "two decks are pitched";

    table.click("pause");
    TestWindow::clock().pass(5s);
    table.click("resume");
    EXPECT_TRUE(shown().isInRound());

    ASSERT_TRUE(
        TestWindow::clock().passUntil([] { return TestWindow::front()->accessibleName() == "Practice Reports"; }));
    EXPECT_THAT(table.rowsOf("errors"), Contains(HasSubstr("too slow")));
    EXPECT_EQ(savedReports(table.store(), "P1").at(0).marks.rounds, 3);
    EXPECT_EQ(table.core().roundsSettled, 0) << "the player's own game is left alone";
}

TEST_F(CasinoPractice, TheCountIsAskedOverAnEmptyFeltAndAWrongOneIsDealtAgain) {
    start("1", "0", "After every round");
    table.type(" ");
    standToTheEnd();
    const std::vector<SeatView> settled(shown().seats.begin(), shown().seats.end());
    table.type(" ");
    QCoreApplication::processEvents();
    EXPECT_THAT(table.window().findChild<PracticeScreen*>()->shown().dealer.cards, IsEmpty());
    table.type("55");
    table.press(Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([] { return TestWindow::front()->accessibleName() == "Practice Reports"; }));
    finishBackgroundWork();
    EXPECT_THAT(table.textOf("verdict").toStdString(), HasSubstr("Without them, you would average +"));

    auto& errors = table.widget<QTableWidget>("errors");
    errors.setCurrentItem(errors.findItems("Running count: +55 instead of", Qt::MatchStartsWith).at(0));
    table.click("deal-again");
    finishBackgroundWork();
    table.type(" ");
    standToTheEnd();
    EXPECT_EQ(shown().seats, settled);
    EXPECT_EQ(savedReports(table.store(), "P1").size(), 1U);
}

TEST_F(CasinoPractice, ASlipOfTheDealersIsCaughtByItsKey) {
    table.store().setSetting("casino/slips", "1");
    start("60", "0", "Never");
    const auto isShort = [] {
        const PlayerView& person = shown().players.back();
        return person.bankroll != person.startingBankroll + person.gain;
    };
    for (int round = 0; round < 59; ++round) {
        table.type(" ");
        standToTheEnd();
        if (isShort()) {
            break;
        }
        table.type(" ");
    }
    ASSERT_TRUE(isShort());
    table.type("o");
    EXPECT_THAT(table.textOf("coach-note").toStdString(), HasSubstr("Well caught."));
    EXPECT_FALSE(isShort());
}

TEST_F(CasinoPractice, TwoHandsAreBetByKeysAndEscapeEndsOnTheReport) {
    table.choose("train-ramp");
    table.fill("all-steps", "2, 9:2x4");
    table.click("keep");
    table.store().setSetting("casino/helps", "1");
    start("9", "0", "Never");
    table.press(Qt::Key_Left);
    table.type("3 ");
    EXPECT_EQ(shown().lastBets, chips({5, 5, 10, 25}));
    EXPECT_EQ(table.textOf("coach-note"), "At a count of 0 your ramp bets 10, and you bet 10 + 25.");
    standToTheEnd();
    table.press(Qt::Key_Escape);
    EXPECT_THAT(table.rowsOf("errors"), Contains(HasSubstr("Bet: 10 + 25")));
}

TEST(PracticeAtTheTable, BetsOnTwoHandsAreGradedAndTheErrorsAreKept) {
    TestWindow table("2 6 3 5 6  T 7 T T", {.set = "decks=1"});
    table.choose("train-ramp");
    table.fill("hands-4", "2");
    table.click("keep");
    table.choose("train-grade-bets");
    table.type(" s ");
    EXPECT_THAT(table.textOf("coach-note").toStdString(), HasSubstr("your ramp bets 2\u00a0×\u00a060, and you bet 5."));
    table.type("s");
    finishBackgroundWork();
    finishBackgroundWork();
    table.choose("train-reports");
    EXPECT_THAT(table.rowsOf("errors"), Contains(testing::StartsWith("Bet: 5 instead of 60 + 60 | 2 | +5 / +5")));
}

} // namespace
} // namespace holecard::test
