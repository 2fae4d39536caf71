#include "common/how_to_play.h"
#include "common/new_game.h"
#include "common/round_words.h"
#include "support/test_table.h"
#include <QLocale>

namespace holecard::test {
namespace {

using enum Action;

QString said(const QString& cards, std::initializer_list<Action> actions, const QString& rules = {}) {
    auto table = dealt(cards, {.set = rules});
    table.play(actions);
    const Verdict verdict = verdictOn(table.view(), table.view().seats[0].hands[0]);
    return verdict.headline + ": " + verdict.reason;
}

std::string help(const QString& preset, const QString& changes = {}) {
    QString text;
    for (const HelpSection& section : howToPlay(setupFor("", {.preset = preset, .set = changes}).rules)) {
        for (const HelpEntry& entry : section.entries) {
            text += entry.term + ": " + entry.text + u'\n';
        }
    }
    return text.toStdString();
}

TEST(Words, AResultSaysWhatAndWhy) {
    EXPECT_EQ(said("T 9 T 9", {Stand}), "Win +10: 20 beats 18");
    EXPECT_EQ(said("T 6 2 T T", {Stand}), "Win +10: Dealer busts");
    EXPECT_EQ(said("T 9 7 9", {Stand}), "Lose −10: 17 loses to 18");
    EXPECT_EQ(said("T 9 8 9", {Stand}), "Push: Both have 18");
    EXPECT_EQ(said("T 9 8 9", {Stand}, "ties=dealer"), "Lose −10: Dealer wins ties");
    EXPECT_EQ(said("T 9 8 9", {Stand}, "ties=player betting=false"), "Win: Players win ties");
    EXPECT_EQ(said("T 9 8 9 6", {Hit}), "Bust −10: 24 is over 21");
    EXPECT_EQ(said("A 9 K 9", {}, "blackjack_pays=6:5"), "Blackjack +12: Pays 6 to 5");
    EXPECT_EQ(said("A K K A", {}), "Push: Both have blackjack");
    EXPECT_EQ(said("T K 6 A", {Surrender}, "surrender=late hole_card=no-peek"), "Lose −10: Dealer has blackjack");
    EXPECT_EQ(said("T K 6 9", {Surrender}, "surrender=late"), "Surrender −5: Half the bet back");
    EXPECT_EQ(said("A A K 9", {Insure}), "Even money +10: Blackjack paid 1 to 1");
    EXPECT_EQ(said("2 9 2 9 2 2 2", {Hit, Hit, Hit}, "charlie=5"), "Charlie +10: 5 cards, no bust");
}

TEST(Words, ASoftHandShowsBothTotalsUntilItIsSettled) {
    auto table = dealt("A 9 6 9");
    EXPECT_EQ(totalText(table.view(), {}), "7 / 17");
    table.play({Stand});
    EXPECT_EQ(totalText(table.view(), {}), "17");
}

TEST(Words, ChipsFollowTheLocaleAndShowCentsOnlyWhereThereAreSome) {
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(chipsText(chips(1234.5)), "1.234,50");
    EXPECT_EQ(chipsText(chips(1e9)), "1.000.000.000");
    QLocale::setDefault(QLocale::c());
}

TEST(Words, HelpFollowsTheRules) {
    EXPECT_THAT(help("single-deck"),
                testing::AllOf(HasSubstr("6 to 5"), HasSubstr("on a soft 17"), HasSubstr("Not after a split")));
    EXPECT_THAT(help("european"),
                testing::AllOf(HasSubstr("hard 9 to 11"), HasSubstr("only once"), Not(HasSubstr("peeks"))));
    EXPECT_THAT(help("aces-low"), testing::AllOf(HasSubstr("always counts 1"), HasSubstr("Equal totals go to you")));
    EXPECT_THAT(help("vegas-strip", "charlie=6"), HasSubstr("6 cards without busting"));
}

TEST(Words, HelpLeavesOutWhatCannotComeUp) {
    for (const char* absent : {"Double", "Split", "Surrender", "Insure", "bet", "pays", "Charlie", "match"}) {
        EXPECT_THAT(help("simple"), Not(HasSubstr(absent)));
    }
}

TEST(NewGame, IsNeverOverBeforeItBeginsAndIsNoPractice) {
    const GameSetup old = setupFor("A A", {.set = "min_bet=5000 max_bet=9000", .bankrolls = {3, 7000}});
    const TestTable table(newGame(old.players, old.rules));
    EXPECT_EQ(table.bankroll(0), 100'000);
    EXPECT_EQ(table.bankroll(1), 7000);
    EXPECT_FALSE(table.view().practice);
}

} // namespace
} // namespace holecard::test
