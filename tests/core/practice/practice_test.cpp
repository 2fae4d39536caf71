#include "formats/card_text.h"
#include "game/betting.h"
#include "practice/practice.h"
#include "practice/saved_reports.h"
#include "strategy/basic_player.h"
#include "support/run_program.h"
#include "support/saved_table.h"
#include <QJsonArray>

namespace holecard::test {
namespace {

using enum Action;

/// At a table of two decks, with those cards gone and these on top. The person has the last seat, and bets 5.
PracticeSetup dealing(const QString& cards, int rounds = 1, int others = 0, const QString& gone = {}) {
    const Rules rules{.decks = 2};
    Stretch stretch{.unseen = stockOf(rules).cards(), .rounds = rounds};
    CardCounts left = stretch.unseen;
    const auto take = [&left](const CardRequest& request) {
        Card card{.rank = request.rank};
        while (left[card] == 0) {
            card.suit = static_cast<Suit>(static_cast<int>(card.suit) + 1);
        }
        --left[card];
        return card;
    };
    std::ranges::for_each(parseCards(gone), take);
    stretch.unseen = left;
    std::ranges::transform(parseCards(cards), std::back_inserter(stretch.cards), take);
    for (int spot = 0; spot <= others; ++spot) {
        stretch.seats.push_back({.spot = spot, .isOwn = spot == others, .bet = chips(5)});
    }
    return {.rules = rules, .person = "Ann", .others = {"B", "C", "D"}, .again = stretch};
}

/// They make a true count of +4.
constexpr const char* lowCards = "2 2 3 3 4 4 5 5";

class TestPractice : public Practice {
public:
    explicit TestPractice(const PracticeSetup& setup, Store* store = nullptr)
        : Practice(setup, gameFor(setup).value(), chartFor(withPlainBetting(setup.rules)), store) {}

    void play(double bet, std::initializer_list<Action> actions) {
        EXPECT_FALSE(deal(std::vector(view().seats.size(), chips(bet))));
        for (const Action action : actions) {
            EXPECT_FALSE(act(action));
        }
    }

    [[nodiscard]] int running() const { return Counter({}, stockOf(view().rules)).read(view().shoe).running / 2; }
    const std::vector<PracticeError>& errors() { return report().marks.errors; }
};

TEST(Practice, APitchGameShowsNothingOfACardThatLiesFaceDown) {
    const auto eventsWith = [](const QString& first, const QString& second) {
        PracticeSetup setup = dealing(QString("%1 9 6 %2 9 7 8").arg(first, second), 1, 1);
        setup.isPitch = true;
        TestPractice practice(setup);
        practice.play(5, {});
        EXPECT_EQ(practice.running(), 1) << "the dealer's six alone";
        EXPECT_EQ(practice.view().seats.at(0).hands.at(0).faceDown, 2);
        return practice.takeEvents();
    };
    EXPECT_TRUE(eventsWith("K", "Q") == eventsWith("5", "8"));
}

TEST(Practice, AHandInAPitchGameIsTurnedWhenItBustsOrIsPaid) {
    PracticeSetup setup = dealing("K Q 9 8 6 J 9 9 J", 1, 2);
    setup.isPitch = true;
    TestPractice practice(setup);
    practice.play(5, {});
    EXPECT_EQ(ranksOf(practice.view().seats.at(0).hands.at(0).cards), "K 6 J");
    EXPECT_EQ(practice.running(), -1);
    practice.takeEvents();
    practice.act(Stand);
    const std::vector<Event> events = practice.takeEvents();
    const auto turned = std::ranges::find(events, EventKind::HandTurned, &Event::kind);
    ASSERT_EQ(events.end() - turned, 2);
    EXPECT_EQ(ranksOf(turned->view.seats.at(1).hands.at(0).cards), "Q J");
    EXPECT_EQ(practice.running(), -3);
}

TEST(Practice, AnIndexPlayInAPitchGameGoesByWhatWasSeen) {
    for (const bool isPitch : {false, true}) {
        PracticeSetup setup = dealing("K K 9 3 Q Q 3 9 T", 1, 2, "2 2 3 4 4");
        setup.isPitch = isPitch;
        TestPractice practice(setup);
        practice.play(10, {Stand});
        EXPECT_EQ(practice.report().marks.missedOf(Skill::Index), isPitch ? 0 : 1) << "12 against 3";
    }
}

TEST(Practice, EachErrorHasItsCountAndItsCost) {
    PracticeSetup setup = dealing("9 A 7 8", 1, 0, lowCards);
    setup.asksEvery = 1;
    TestPractice practice(setup);
    practice.play(5, {Decline, Stand});
    practice.sweep();
    EXPECT_THAT(practice.view().dealer.cards, IsEmpty());
    ASSERT_EQ(practice.stage(), Practice::Stage::Asking);
    practice.answer(CountAnswer{.running = 1});
    EXPECT_EQ(practice.stage(), Practice::Stage::Over);

    const std::vector<PracticeError>& errors = practice.errors();
    std::vector<Skill> skills(errors.size());
    std::ranges::transform(errors, skills.begin(), &PracticeError::skill);
    ASSERT_THAT(skills, ElementsAre(Skill::Bet, Skill::Insurance, Skill::Play, Skill::Count));
    EXPECT_TRUE(std::get<WrongBet>(errors[0].what) == (WrongBet{.placed = {5}, .wanted = {40}}));
    EXPECT_EQ(std::pair(errors[0].running, errors[0].count), std::pair(16, 4));
    EXPECT_NEAR(errors[0].cost, 35 * 0.021, 0.15) << "about half a percent for each true count";
    EXPECT_NEAR(errors[1].cost, 2.5 * ((3 * 32.0 / 93) - 1), 1e-9);
    EXPECT_TRUE(std::get<WrongCount>(errors[3].what) == (WrongCount{.given = 1, .right = 7}));
    EXPECT_GT(errors[3].cost, 0);
    EXPECT_NEAR(practice.report().marks.costInAnHour(Skill::Bet), 100 * errors[0].cost, 1e-9);
}

TEST(Practice, ADealerWhoDoesNotWaitStandsForThePlayer) {
    TestPractice practice(dealing("T 7 2 T"));
    practice.play(5, {});
    practice.passOver();
    EXPECT_EQ(practice.stage(), Practice::Stage::Settled);
    const WrongPlay play = std::get<WrongPlay>(practice.errors().at(0).what);
    EXPECT_TRUE(play.wasLate && play.chosen == Stand && play.advised == Hit);
}

/// Plays the chart at the last bets, and gets every count wrong.
void playOut(TestPractice& practice, const std::function<void()>& atTheSettlement) {
    while (practice.stage() != Practice::Stage::Over) {
        switch (practice.stage()) {
        case Practice::Stage::Betting: ASSERT_FALSE(practice.deal(practice.view().lastBets)); break;
        case Practice::Stage::Playing:
            ASSERT_FALSE(practice.act(basicAction(practice.view(), *chartFor(practice.view().rules))));
            break;
        case Practice::Stage::Settled:
            atTheSettlement();
            practice.sweep();
            break;
        case Practice::Stage::Asking: practice.answer(CountAnswer{.running = 99}); break;
        case Practice::Stage::Over: break;
        }
    }
}

TEST(Practice, TheDealerSlipsNowAndThenAndTheChipsEndRight) {
    const PracticeSetup setup{
        .rules = {.decks = 2}, .person = "Ann", .others = {"B"}, .rounds = 250, .dealerSlips = true};
    TestPractice practice(setup);
    std::array<int, 2> slips{};
    Money missed;
    playOut(practice, [&] {
        const Money shown = practice.view().players.back().bankroll;
        if (const std::optional<DealerSlip> slip = practice.review(false)) {
            ++slips.at(slip->isOfTheTotal ? 1 : 0);
            missed += slip->shortBy;
            EXPECT_EQ(practice.view().players.back().bankroll, shown + slip->shortBy);
        }
        const PlayerView& person = practice.view().players.back();
        EXPECT_EQ(person.bankroll, person.startingBankroll + person.gain);
    });
    EXPECT_THAT(slips, testing::Each(testing::AllOf(testing::Gt(0), testing::Lt(50))));
    EXPECT_EQ(practice.report().marks.missedOf(Skill::Dealer), slips[0] + slips[1]);
    EXPECT_NEAR(practice.report().marks.costInAnHour(Skill::Dealer), missed.inChips() * 100 / 250, 1e-9);
}

TEST(Practice, ToDisputeARightResultIsAnError) {
    TestPractice practice(dealing("T 7 T T"));
    practice.play(5, {Stand});
    EXPECT_EQ(practice.review(true), std::nullopt);
    EXPECT_EQ(practice.errors().at(0).skill, Skill::Dealer);
}

TEST(Practice, EveryErrorComesAgainFromTheSavedReportWithTheSameCardsAndCount) {
    const GameFolder folder;
    Store store(folder.path());
    const PracticeSetup setup{.rules = {.decks = 2, .burnCards = 1},
                              .training = {.method = {.tags = countingSystems.back().tags}},
                              .person = "Ann",
                              .others = {"B", "C"},
                              .rounds = 30,
                              .isPitch = true,
                              .dealerSlips = true,
                              .asksEvery = 4};
    TestPractice practice(setup, &store);
    playOut(practice, [&] { practice.review(false); });
    const PracticeReport report = practice.report();
    ASSERT_TRUE(savedReports(store, "Ann") == std::vector{report});
    EXPECT_GE(report.marks.missedOf(Skill::Count), 5);

    for (const PracticeError& error : report.marks.errors) {
        PracticeSetup again = setup;
        again.again = error.stretch;
        TestPractice redealt(again);
        playOut(redealt, [&] { redealt.review(false); });
        EXPECT_TRUE(std::ranges::any_of(redealt.errors(),
                                        [&](const PracticeError& each) {
                                            return each.what == error.what && each.running == error.running &&
                                                   each.cost == error.cost;
                                        }))
            << "in round " << error.round;
    }
}

TEST(Practice, TheTerminalListsTheReportsBesideWhatPerfectPlayEarns) {
    const GameFolder folder;
    Store store(folder.path());
    EXPECT_THAT(runCli({"practice", "--data-dir", folder.path()}).out, testing::StartsWith("There is no report yet."));
    EXPECT_EQ(runCli({"practice", "--json", "--data-dir", folder.path()}).out, "");
    TestPractice practice(dealing("T 7 T T", 1, 0, lowCards), &store);
    practice.play(5, {Stand});
    const double cost = practice.report().marks.costInAnHour();

    const QJsonObject json = runCli({"practice", "--json", "--data-dir", folder.path()}).jsonLines().at(0);
    EXPECT_EQ(json["cost_per_hour"].toDouble(), cost);
    EXPECT_EQ(json["errors"][0]["right"], QJsonArray{40});
    EXPECT_THAT(json["perfect_per_hour"].toDouble(), testing::AllOf(testing::Gt(15), testing::Lt(40)));
}

} // namespace
} // namespace holecard::test
