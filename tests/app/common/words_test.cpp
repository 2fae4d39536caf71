#include "common/ending_words.h"
#include "common/how_to_play.h"
#include "common/new_game.h"
#include "common/round_words.h"
#include "support/saved_table.h"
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

TEST(Words, TypedChipsAreReadAsTheLocaleWritesThem) {
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(typedChips("1.234,50"), chips(1234.5));
    EXPECT_EQ(typedChips("1234"), chips(1234));
    EXPECT_EQ(typedChips("0,50"), chips(0.5));
    QLocale::setDefault(QLocale(QLocale::English));
    EXPECT_EQ(typedChips(" 1,000 "), chips(1000));
    EXPECT_EQ(typedChips("1,5"), std::nullopt);
    QLocale::setDefault(QLocale::c());
}

TEST(Words, APeekThatFindsNothingIsSaid) {
    auto table = dealt("T A 9 5");
    EXPECT_EQ(dealerVerdict(table.view()), "");
    table.play({Decline});
    EXPECT_EQ(dealerVerdict(table.view()), "No blackjack");
    EXPECT_EQ(dealerVerdict(dealt("T K 9 5", {.set = "hole_card=no-peek"}).view()), "");
}

QString ending(const QString& cards, const Scenario& scenario) {
    auto table = dealt(cards, scenario);
    table.standRound();
    if (table.view().phase != Phase::Over) {
        table.table().endMatch();
    }
    return endingOf(table.view()).headline + ". " + endingOf(table.view()).reason;
}

TEST(Words, AMatchGoesToTheLargestGainTheDealersIncluded) {
    EXPECT_EQ(ending("T 9 T 9", {.preset = "party", .bankrolls = {10}}),
              "You win the match. The bank is broken: the dealer has no chips left.");
    EXPECT_EQ(ending("T T 9 T 7 9", {.preset = "party", .bankrolls = {100, 900}, .bets = {20, 30}}),
              "P1 wins the match. The players ended the match.");
    EXPECT_EQ(ending("T T 9 T 7 9", {.preset = "party", .bankrolls = {100, 50}, .bets = {20, 50}}),
              "The dealer wins the match. P2 is out of chips.");
    EXPECT_EQ(ending("T T 9 T 7 9", {.preset = "party", .set = "min_bet=20", .bankrolls = {100, 50}, .bets = {20, 40}}),
              "A tie for first place. P1 and the dealer share the win. P2 cannot pay the minimum bet of 20.");
    EXPECT_EQ(ending("T 9 8 9", {.preset = "party"}), "The match is a draw. The players ended the match.");
}

TEST(NewGame, BankrollsFollowTheirPlayersButNotOutOfPractice) {
    const GameFolder folder;
    SavedTable table(folder.path(), realGame({.bankrolls = {7777}}));
    EXPECT_EQ(atAnotherTable(table.view(), {}, table.store()).players[0].bankroll, chips(7777));

    table.table().startGame(setupFor("A T 9 K T 9", {.bankrolls = {50, 60}}));
    table.standRound();
    const GameSetup next = atAnotherTable(table.view(), {}, table.store());
    EXPECT_EQ(next.players[0].bankroll, chips(7777));
    EXPECT_EQ(next.players[1].bankroll, chips(60));
    EXPECT_EQ(sameGameAgain(table.view()).players[0].bankroll, chips(50));
}

TEST(NewGame, IsNeverOverBeforeItBeginsAndIsNoPractice) {
    const auto old = seated("A A", {.set = "min_bet=5000 max_bet=9000", .bankrolls = {3, 7000}});
    const TestTable table(sameGameAgain(old.view()));
    EXPECT_EQ(table.bankroll(0), 100'000);
    EXPECT_EQ(table.bankroll(1), 7000);
    EXPECT_FALSE(table.view().practice);
}

} // namespace
} // namespace holecard::test
