#include "common/chart_rule_words.h"
#include "common/coach_words.h"
#include "game/presets.h"
#include "game/replay.h"
#include "support/random_games.h"
#include "table/game.h"

#include <numeric>

namespace holecard::test {
namespace {

using enum Action;
using enum Standard;

Advice adviceAt(const TestTable& table) {
    return adviseOn(table.view(), Chart(table.view().rules));
}

/// Sixteen against a ten in a single deck, once low cards have gone.
Advice sixteenAmongTens() {
    auto table = dealt("2 T 4 9 5 5", {.set = "decks=1"});
    table.play({Hit, Hit});
    return adviceAt(table);
}

TEST(Unseen, IsTheShoeAndTheHoleCardAtEveryDecision) {
    const auto check = [](TestTable& table) {
        const TableView& view = table.view();
        const int hidden = view.rules.decks && view.dealer.holeCardDown ? 1 : 0;
        const int unseen = std::accumulate(view.shoe.unseen.begin(), view.shoe.unseen.end(), 0);
        if (view.rules.decks && view.shoe.cardsLeft == 0) {
            EXPECT_EQ(unseen, (view.shoe.discards > 0 ? view.shoe.discards : view.shoe.size) + hidden);
        } else {
            // A refill in the middle of a round takes the burned cards back in.
            EXPECT_THAT(unseen - view.shoe.cardsLeft - hidden,
                        testing::AnyOf(stockOf(view.rules).burned, view.shoe.cutCardOut || view.shoe.discards == 0
                                                                       ? 0
                                                                       : stockOf(view.rules).burned));
        }
    };
    forRandomGames(2, check, [](const GameSetup&, const TestTable&) {});
    EXPECT_EQ(dealt("K 9 K A", {.set = "decks=1"}).view().shoe.unseen,
              (RankCounts{4, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4, 2}));
}

TEST(Advice, IsTheSameWhateverTheHoleCard) {
    const Advice low = adviceAt(dealt("T T 6 2"));
    const Advice high = adviceAt(dealt("T T 6 K"));
    EXPECT_EQ(low.values.of(Stand), high.values.of(Stand));
    EXPECT_EQ(low.dealer.bust, high.dealer.bust);
}

TEST(Advice, LeavesOutWhatTheBankrollCannotPayFor) {
    const Advice advice = adviceAt(dealt("5 6 6 9", {.bankrolls = {10}}));
    EXPECT_EQ(advice.values.of(Double), std::nullopt);
    EXPECT_EQ(advice.advised(Perfect), Hit);
}

TEST(Advice, SaysWhatAMistakeCostAndWhy) {
    const Advice advice = adviceAt(dealt("T 7 6 9"));
    EXPECT_EQ(verdictText(advice, Stand, Basic),
              "Hit 12 to 16 against 7 to ace: standing wins only if the dealer busts, which happens about one time in "
              "four. Standing costs 0.68 of your 10 on average.");
    EXPECT_EQ(verdictText(advice, Hit, Basic), "");
    EXPECT_EQ(warningText(advice, Hit, Basic), "");
    EXPECT_THAT(verdictText(adviceAt(dealt("T 7 6 9", {.preset = "simple"})), Stand, Basic).toStdString(),
                HasSubstr("of a win"));
}

TEST(Advice, SaysSoWhereTheStandardsDiffer) {
    const Advice advice = sixteenAmongTens();
    EXPECT_EQ(advice.advised(Basic), Hit);
    EXPECT_EQ(advice.advised(Perfect), Stand);
    EXPECT_TRUE(advice.isMiss(Stand, Basic));
    EXPECT_LT(advice.costOf(Stand, Basic), 0);
    EXPECT_TRUE(advice.isMiss(Hit, Perfect));
    EXPECT_THAT(hintText(advice, Basic).toStdString(),
                HasSubstr("Basic strategy says: Hit 12 to 16 against 7 to ace. With the cards left, Stand"));
    EXPECT_THAT(hintText(advice, Perfect).toStdString(), HasSubstr("Stand is best. Basic strategy says Hit"));
    EXPECT_THAT(verdictText(advice, Stand, Basic).toStdString(), HasSubstr("your Stand was better"));
}

TEST(Advice, NeverWarnsAgainstTheBestPlayForTheCardsLeft) {
    const Advice advice = sixteenAmongTens();
    for (const Standard standard : {Basic, Perfect, Indices}) {
        EXPECT_EQ(warningText(advice, Stand, standard), "");
    }
    EXPECT_NE(warningText(advice, Hit, Perfect), "");
}

TEST(Rule, IsTheChartsOwnRegionWithAReason) {
    const auto ruleFor = [](const QString& cards, const QString& set = {}) {
        return ruleWithReason(adviceAt(dealt(cards, {.set = set})));
    };
    EXPECT_EQ(ruleFor("T 4 4 9"), "Stand on 13 to 16 against 2 to 6: the dealer busts about four times in ten.");
    EXPECT_EQ(ruleFor("T 3 2 9"), "Hit 12 against 2 or 3: another card busts you only about three times in ten.");
    EXPECT_EQ(ruleFor("T 9 8 9"), "Stand on 17 or more against any card: most cards would bust you.");
    EXPECT_EQ(ruleFor("2 9 5 9"), "Hit 8 or less against any card: no card can bust you.");
    EXPECT_EQ(ruleFor("8 9 8 9"), "Split 8,8 against any card: two new hands lose less than one hand of 16.");
    EXPECT_EQ(ruleFor("6 9 5 9"), "Double 11 against 2 to 10: with one more card you win more often than you lose.");
    EXPECT_TRUE(ruleFor("6 9 5 9", "dealer_hits_soft_17=true").startsWith("Double 11 against any card"));
    EXPECT_TRUE(ruleFor("A 5 2 9").startsWith("Double soft 13 or 14 against 5 or 6: you cannot bust"));
    EXPECT_TRUE(ruleFor("T T 6 9", "surrender=late").startsWith("Surrender 16 against 9 to ace"));
}

TEST(Advice, NamesABonusOnlyAtATableThatPaysOne) {
    const auto reasonAt = [](const QString& set) {
        auto table = dealt("T 7 2 9 4", {.set = set});
        table.play({Hit});
        return ruleWithReason(adviceAt(table)).toStdString();
    };
    EXPECT_THAT(reasonAt("double_any_cards=true"), testing::EndsWith("which happens about one time in four."));
}

TEST(Rule, SaysSoWhenTheBetterPlayIsBarred) {
    auto table = dealt("2 6 4 9 5");
    table.play({Hit});
    EXPECT_EQ(textOf(adviceAt(table).rule), "Hit 11 or less against any card when you cannot double");
}

void expectOnePlayThroughout(const Chart& chart, ChartCell cell) {
    const std::vector all{Hit, Stand, Double, Split, Action::Surrender};
    const ChartRule rule = ruleAt(chart, cell, all);
    EXPECT_TRUE(rule.numbers.contains(cell.row.number));
    const auto columnAt = [&rule](int up) {
        return rule.dealerIsSoft ? columnOfTotal({.value = up, .soft = *rule.dealerIsSoft})
                                 : kindsInChartOrder.at(up - 2);
    };
    const int ofTheCard = cell.up == aceKind ? aceAsUpCard : pointsOfKind(cell.up);
    EXPECT_TRUE(rule.upCards.contains(totalOfColumn(cell.up).value_or(Total{.value = ofTheCard}).value));
    for (int number = rule.numbers.lowest; number <= rule.numbers.highest; ++number) {
        for (int up = rule.upCards.lowest; up <= rule.upCards.highest; ++up) {
            EXPECT_EQ(chart.choose({.row = {.part = rule.part, .number = number}, .up = columnAt(up)}, all),
                      chart.choose(cell, all));
        }
    }
}

TEST(Rule, HoldsInEveryCellThatItNamesAtEveryTable) {
    for (const Preset& preset : presets()) {
        Rules rules = preset.rules;
        rules.charlie = preset.id == PresetId::Endless ? 5 : 0;
        const Chart chart(rules);
        for (const ChartPart part : allChartParts) {
            for (const ChartRow row : chart.rows(part)) {
                for (const ChartColumn up : chart.columns()) {
                    expectOnePlayThroughout(chart, {.row = row, .up = up});
                }
            }
        }
    }
}

TEST(Advice, InsuresOnlyUnderPerfectPlayAndWhenTensAbound) {
    const Advice advice = adviceAt(dealt("2 3 4 A 5 6 7 9", {.set = "decks=1", .seats = 3, .bets = {10, 10, 10}}));
    EXPECT_EQ(advice.advised(Basic), Decline);
    EXPECT_EQ(advice.advised(Perfect), Insure);
    EXPECT_NEAR(advice.values.of(Insure).value_or(9), (1.5 * 16 / 45) - 0.5, 1e-15);
}

TEST(Advice, AReplayHasTheSameUnseenCardsAsTheGameHad) {
    Game game(setupFor("", {.set = "decks=1 penetration=90", .bankrolls = {1e6, 1e6}, .seats = 3}));
    int refills = 0;
    for (int round = 0; round < 60; ++round) {
        game.act(Deal);
        std::vector<RankCounts> live;
        for (std::vector<Event> events = game.takeEvents(); events.back().view.turn; events = game.takeEvents()) {
            live.push_back(events.back().view.shoe.unseen);
            game.act(events.back().view.offer ? Decline : Hit);
        }
        const RoundRecord record = game.takeJournalEntry().settled.value();
        refills += std::ssize(record.cards) > ShoeTracker(record).cardsLeft() ? 1 : 0;
        std::vector<RankCounts> replayed;
        const std::vector<Event> events = replay(record).value();
        for (const Event& event : events) {
            if (event.kind == EventKind::TurnStarted) {
                replayed.push_back(event.view.shoe.unseen);
            }
        }
        ASSERT_EQ(replayed, live);
    }
    EXPECT_GT(refills, 0);
}

} // namespace
} // namespace holecard::test
