#include "cards/shoe.h"
#include "game/replay.h"
#include "store/history_export.h"
#include "support/random_games.h"
#include "support/saved_table.h"
#include <map>
#include <set>

namespace holecard::test {
namespace {

using enum Action;

std::vector<Happening> happeningsOfRounds(const std::vector<Event>& events) {
    std::vector<Happening> happenings;
    for (const Event& event : events) {
        if (event.kind != EventKind::GameStarted && event.kind != EventKind::Shuffled &&
            event.kind != EventKind::CutCardReached && event.kind != EventKind::SideStakesChanged) {
            happenings.push_back(static_cast<const Happening&>(event));
        }
    }
    return happenings;
}

std::vector<Tally> talliesOf(SavedTable& table, std::optional<qint64> scope = std::nullopt) {
    return table.read([&](const History& history) { return history.tallies(scope.value_or(history.currentGame())); });
}

void expectFactsMatch(const std::vector<PastRound>& history, const std::vector<Event>& events) {
    std::vector<Event> replayed;
    auto round = history.begin();
    for (const Event& event : events) {
        if (event.kind == EventKind::RoundSettled) {
            ASSERT_NE(round, history.end());
            const RoundRecord& record = (round++)->record;
            EXPECT_TRUE(record.table.seats == event.view.seats && record.table.dealer == event.view.dealer &&
                        record.table.bank == event.view.bank);
            const std::vector<Event> again = replay(record).value();
            EXPECT_EQ(again.back().view.players.back().bankroll, event.view.players.back().bankroll);
            replayed.insert(replayed.end(), again.begin(), again.end());
        }
    }
    EXPECT_TRUE(happeningsOfRounds(replayed) == happeningsOfRounds(events));
}

TEST(History, AnyRoundReadsBackAndReplaysAsItWasPlayed) {
    int games = 0;
    forRandomGames(
        8, [](TestTable&) {},
        [&](const GameSetup& setup, const TestTable& played) {
            if (++games % 6 == 0) {
                const GameFolder folder;
                SavedTable table(folder.path(), setup);
                for (const Event& event : played.events()) {
                    table.repeat(event);
                }
                expectFactsMatch(table.history(), played.events());
            }
        });
}

TEST(History, TheFactsGiveWhatWasLeftInTheShoeAtEveryCardEvenWhenItRanOut) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("", {.set = "decks=1 penetration=90", .bankrolls = std::vector(7, 1e4)}));
    for (int round = 0; round < 100; ++round) {
        table.standRound();
    }
    Shoe shoe("tests", {.decks = 1});
    int refills = 0;
    for (const PastRound& round : table.history()) {
        while (shoe.position().number < round.record.shoeNumber) {
            shoe.openNextShoe();
        }
        shoe.discardCardsInPlay();
        ShoeTracker tracker(round.record);
        for (const Card card : round.record.cards) {
            if (shoe.isEmpty()) {
                shoe.refill();
                ++refills;
            }
            ASSERT_EQ(tracker.ranksLeft(), shoe.unseenCards().ranks());
            ASSERT_EQ(card, shoe.draw());
            tracker.remove(card);
        }
    }
    EXPECT_GT(refills, 0);
}

TEST(History, TalliesEachPlayerAndLeavesPurchasesOutOfTheNet) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("A T 9 K 7 9  T 9 8 9", {.bankrolls = {100, 100}}));
    table.deal({10, 20});
    table.standRound();
    table.table().buyChips(1, chips(500));
    table.deal({0, 20});
    table.standRound();
    EXPECT_THAT(
        talliesOf(table),
        ElementsAre(
            Tally{.playerId = 2, .name = "P2", .rounds = 2, .hands = {.pushed = 1, .lost = 1}, .net = chips(-20)},
            Tally{.playerId = 1, .name = "P1", .rounds = 1, .hands = {.won = 1}, .blackjacks = 1, .net = chips(15)}));
    EXPECT_THAT(table.read([](const History& history) { return history.bankrollPlot(history.currentGame(), 2); }),
                ElementsAre(BankrollPoint{0, chips(100)}, BankrollPoint{1, chips(80)}, BankrollPoint{2, chips(580)}));
}

TEST(History, AllTimeAddsUpGamesButNotPractice) {
    const GameFolder folder;
    SavedTable table(folder.path());
    Money bankroll;
    for (const GameSetup& setup : {realGame(), realGame(), setupFor("A 9 K 9", {.bankrolls = {77}})}) {
        bankroll = table.view().players.empty() ? Money() : table.view().players[0].bankroll;
        table.table().startGame(setup);
        table.standRound();
    }
    EXPECT_EQ(talliesOf(table).at(0).rounds, 1);
    EXPECT_EQ(talliesOf(table, allTime).at(0).rounds, 2);
    EXPECT_EQ(table.read([](const History& history) { return history.frequencies(allTime); }).blackjacks.trials, 2);
    EXPECT_EQ(table.read([](const History& history) { return history.bankrollOf("P1"); }), bankroll);
    EXPECT_EQ(table.history().size(), 3U);
}

TEST(History, APlotStaysSmallAndTheSummariesCanBeRebuilt) {
    const GameFolder folder;
    std::map<qint64, Money> bankrolls{{0, chips(1e5)}};
    {
        SavedTable table(folder.path(), realGame({.bankrolls = {1e5}}));
        for (qint64 round = 1; round <= 1101; ++round) {
            table.standRound();
            bankrolls[round] = table.view().players[0].bankroll;
        }
    }
    Database database(folder.database(), Database::Access::ReadWrite);
    const History history(database);
    const std::vector<BankrollPoint> plot = history.bankrollPlot(allTime, 1);
    ASSERT_EQ(plot.size(), 277U) << "every fourth round from 0, and the last";
    for (const BankrollPoint& point : plot) {
        EXPECT_EQ(point.bankroll, bankrolls.at(point.rounds));
    }

    const auto summaries = [&] {
        return std::array{database.run("SELECT * FROM tallies"), database.run("SELECT * FROM bankroll_points"),
                          database.run("SELECT * FROM shoes"),
                          database.run("SELECT scope, subject, trials, observed, round(expected, 6) FROM frequencies")};
    };
    const auto before = summaries();
    database.run("UPDATE tallies SET won = 0");
    database.run("DELETE FROM shoes");
    database.inTransaction([&] { rebuildSummaries(database); });
    EXPECT_TRUE(summaries() == before);
}

TEST(History, AFinishedShoeIsWholeAndTheOneInUseIsNeverShown) {
    const GameFolder folder;
    SavedTable table(folder.path(), setupFor("T 9 T 9 K 8 K 9", {.set = "decks=1 penetration=15"}));
    const auto firstShoe = [](const History& history) { return history.finishedShoe(1); };
    table.standRound();
    EXPECT_EQ(table.read(&History::finishedShoeCount), 0);
    EXPECT_THAT(table.read(firstShoe).undealt, IsEmpty());

    table.standRound();
    ASSERT_EQ(table.read(&History::finishedShoeCount), 1);
    const FinishedShoe shoe = table.read(firstShoe);
    std::vector<Card> cards;
    for (const PastRound& round : shoe.rounds) {
        cards.insert(cards.end(), round.record.cards.begin(), round.record.cards.end());
    }
    EXPECT_EQ(ranksOf(cards), "T 9 T 9 K 8 K 9");
    cards.insert(cards.end(), shoe.undealt.begin(), shoe.undealt.end());
    EXPECT_EQ(cards.size(), 52U);
    EXPECT_EQ(std::set(cards.begin(), cards.end()).size(), 52U);
}

TEST(History, ANameStaysTextInSqlAndInASpreadsheet) {
    const std::vector<std::pair<QString, QString>> cells{{"=1+1", "\"'=1+1\""},
                                                         {"+x", "\"'+x\""},
                                                         {"-x", "\"'-x\""},
                                                         {"@x", "\"'@x\""},
                                                         {"007", "\"'007\""},
                                                         {"a,\"b\" <i>", R"("a,""b"" <i>")"},
                                                         {"x'); DROP TABLE 卓;--", "\"x'); DROP TABLE 卓;--\""}};
    GameSetup setup = setupFor("", {.bankrolls = std::vector(7, 100.0)});
    for (std::size_t index = 0; index < cells.size(); ++index) {
        setup.players[index].name = cells[index].first;
    }
    const GameFolder folder;
    SavedTable(folder.path(), setup).standRound();
    SavedTable table(folder.path());
    const PastRound round = table.history().at(0);
    const QByteArrayList rows = csvRows(round).split('\n');
    for (int index = 0; index < std::ssize(cells); ++index) {
        EXPECT_EQ(QString::fromStdString(round.record.table.players[index].name), cells[index].first);
        EXPECT_THAT(rows[index].toStdString(),
                    HasSubstr(QString(",%1,%2,1,").arg(index + 1).arg(cells[index].second).toStdString()));
    }
}

TEST(History, AskingForRoundsThatWereNeverPlayedIsNotTakenForDamage) {
    const GameFolder folder;
    SavedTable table(folder.path(), realGame());
    EXPECT_THAT(table.read([](const History& past) { return past.rounds(0, 0); }), IsEmpty());
    table.standRound();
    EXPECT_EQ(table.read([](const History& past) { return past.rounds(-3, 9); }).size(), 1U);
    EXPECT_THAT(table.store().takeRepairs(), IsEmpty());
}

} // namespace
} // namespace holecard::test
