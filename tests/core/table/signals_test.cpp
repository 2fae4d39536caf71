#include "support/test_table.h"
#include <QCoreApplication>

namespace holecard::test {
namespace {

using enum Action;

using enum EventKind;

TEST(Signals, TellARoundStepByStep) {
    auto table = dealt("5 K 6 6 9 2");
    table.play({Double});
    EXPECT_THAT(table.eventKinds(),
                ElementsAre(GameStarted, RoundStarted, CardDealt, CardDealt, CardDealt, HoleCardDealt, DealerPeeked,
                            TurnStarted, Acted, CardDealt, HoleCardTurned, CardDealt, RoundSettled));
    for (const Event& event : table.events()) {
        const bool waits = event.kind == GameStarted || event.kind == TurnStarted || event.kind == RoundSettled;
        EXPECT_EQ(event.view.legal.empty(), !waits);
    }
}

TEST(Signals, ASlotCalledDuringOneIsQueued) {
    auto direct = dealt("T 9 9 8");
    direct.play({Stand});

    auto eager = seated("T 9 9 8");
    std::vector<Event> heardLater{eager.events().front()};
    QObject::connect(&eager.table(), &Table::happened, &eager.table(), [&](const Event& event) {
        if (event.kind == RoundStarted) {
            eager.table().act(Stand);
        }
    });
    QObject::connect(&eager.table(), &Table::happened, &eager.table(),
                     [&](const Event& event) { heardLater.push_back(event); });
    eager.deal({10});
    EXPECT_TRUE(heardLater == direct.events());
}

TEST(Signals, CanBeQueuedAcrossAConnection) {
    auto table = seated("T 9 9 8");
    const QObject listener;
    std::vector<EventKind> heard;
    QObject::connect(
        &table.table(), &Table::happened, &listener, [&](const Event& event) { heard.push_back(event.kind); },
        Qt::QueuedConnection);
    table.play({Deal});
    EXPECT_THAT(heard, IsEmpty());
    QCoreApplication::processEvents();
    EXPECT_EQ(heard.size(), table.events().size() - 1);
}

TEST(Signals, ATableWithNoGameRefusesToPlay) {
    Table table;
    std::vector<RefusalReason> reasons;
    QObject::connect(&table, &Table::refused, &table,
                     [&](const Refusal& refusal) { reasons.push_back(refusal.reason); });
    table.act(Hit);
    table.deal({chips(10)});
    EXPECT_THAT(reasons, ElementsAre(RefusalReason::GameOver, RefusalReason::GameOver));
}

TEST(Signals, ABadSetupLeavesTheGameInProgress) {
    auto table = dealt("T 9 9 8");
    const std::size_t eventsBefore = table.events().size();
    int refusals = 0;
    QObject::connect(&table.table(), &Table::refused, &table.table(), [&] { ++refusals; });

    GameSetup nineDecks = setupFor("", {});
    nineDecks.rules.decks = 9;
    for (const GameSetup& setup :
         {GameSetup(), nineDecks, setupFor("", {.bankrolls = {-1}}), setupFor("", {.seats = 4}),
          setupFor("", {.bankrolls = std::vector(8, 10.0)}), setupFor("As As", {.set = "decks=1"})}) {
        table.table().startGame(setup);
    }
    EXPECT_EQ(refusals, 6);
    EXPECT_EQ(table.events().size(), eventsBefore);
    table.play({Stand});
    EXPECT_EQ(table.net(), 10);
}

} // namespace
} // namespace holecard::test
