#include "support/random_games.h"
#include <set>

namespace holecard::test {
namespace {

constexpr int rounds = 8;

void ignore(TestTable& /*table*/) {}

std::vector<Card> faceUpCards(const TableView& view) {
    std::vector<Card> cards = view.dealer.cards;
    for (const SeatView& seat : view.seats) {
        for (const HandView& hand : seat.hands) {
            cards.insert(cards.end(), hand.cards.begin(), hand.cards.end());
        }
    }
    return cards;
}

/// A player's bankroll and all that they have on the table, as if no side bet were paid before the round ends.
Money worth(const TableView& view, std::size_t player) {
    Money sum = view.players[player].bankroll;
    for (const SeatView& seat : view.seats) {
        if (seat.player == player && !seat.net) {
            sum += seat.insurance;
            for (const HandView& hand : seat.hands) {
                sum += hand.bet;
            }
            for (const SideBetView& side : seat.sideBets) {
                sum += side.net ? -*side.net : side.bet;
            }
        }
    }
    return sum;
}

TEST(AnyGame, ConservesChips) {
    forRandomGames(rounds, ignore, [](const GameSetup& setup, const TestTable& table) {
        std::vector<Money> expected(setup.players.size());
        std::ranges::transform(setup.players, expected.begin(), &PlayerSetup::bankroll);
        std::optional<Money> bank = table.events().front().view.bank;
        for (const Event& event : table.events()) {
            for (const SeatView& seat : event.view.seats) {
                const Money won = event.kind == EventKind::RoundSettled ? *seat.net : Money();
                expected[seat.player] += won;
                bank = bank ? std::optional(*bank - won) : bank;
            }
            for (std::size_t player = 0; player < expected.size(); ++player) {
                ASSERT_EQ(worth(event.view, player), expected[player]);
                ASSERT_GE(event.view.players[player].bankroll, Money());
            }
            ASSERT_EQ(event.view.bank, bank);
        }
    });
}

/// Returns how often the shoe ran out within a round.
int expectCardsConserved(const std::vector<Event>& events, int decks) {
    int refills = 0;
    std::multiset<Card> seenSinceShuffle;
    // A shoe opened within a round adds its cards to those on the table, so that round is left out.
    bool secondShoe = false;
    for (const Event& event : events) {
        const TableView& view = event.view;
        const std::vector<Card> faceUp = view.isInRound() ? faceUpCards(view) : std::vector<Card>();
        if (event.kind == EventKind::Shuffled) {
            secondShoe = view.isInRound() && (secondShoe || view.shoe.cardsLeft == view.shoe.size);
            refills += view.isInRound() ? 1 : 0;
            seenSinceShuffle = {faceUp.begin(), faceUp.end()};
        }
        if (secondShoe || !view.isInRound()) {
            continue;
        }
        if (event.card) {
            seenSinceShuffle.insert(*event.card);
            EXPECT_LE(static_cast<int>(seenSinceShuffle.count(*event.card)), decks);
        }
        const auto onTable = std::ssize(faceUp) + (view.dealer.holeCardDown ? 1 : 0);
        EXPECT_EQ(view.shoe.cardsLeft + view.shoe.discards + onTable, view.shoe.size);
    }
    return refills;
}

TEST(AnyGame, ConservesCards) {
    int games = 0;
    int refills = 0;
    forRandomGames(rounds, ignore, [&](const GameSetup& setup, const TestTable& table) {
        ++games;
        refills += setup.rules.decks ? expectCardsConserved(table.events(), *setup.rules.decks) : 0;
    });
    EXPECT_GT(refills, games / 50);
}

TEST(AnyGame, ShowsEachCardInExactlyOneEvent) {
    forRandomGames(rounds, ignore, [](const GameSetup& /*setup*/, const TestTable& table) {
        std::multiset<Card> shown;
        for (const Event& event : table.events()) {
            if (event.kind == EventKind::RoundStarted) {
                shown.clear();
            }
            if (event.card) {
                shown.insert(*event.card);
            }
            const std::vector<Card> faceUp = faceUpCards(event.view);
            ASSERT_EQ(shown, std::multiset(faceUp.begin(), faceUp.end()));
            ASSERT_FALSE(event.kind == EventKind::RoundSettled && event.view.dealer.holeCardDown);
        }
    });
}

// `forRandomGames` itself requires that each listed action it picks is taken, and that each round ends.
TEST(AnyGame, RefusesEveryActionThatIsNotListedAndPlaysOnAsIfItWasNeverTried) {
    const auto tryTheOthers = [](TestTable& table) {
        for (const Action action : allActions) {
            if (!table.view().allows(action)) {
                ASSERT_NE(table.tryAction(action), std::nullopt);
            }
        }
    };
    std::set<Action> taken;
    forRandomGames(rounds, tryTheOthers, [&](const GameSetup& setup, const TestTable& table) {
        TestTable undisturbed(setup);
        for (const Event& event : table.events()) {
            undisturbed.repeat(event);
            taken.insert(event.action.value_or(Action::Deal));
        }
        EXPECT_TRUE(undisturbed.events() == table.events());
    });
    EXPECT_EQ(taken.size(), allActions.size());
}

TEST(AnyGame, SettlesEveryHandAndMeetsEveryOutcome) {
    std::set<Outcome> outcomes;
    forRandomGames(rounds, ignore, [&](const GameSetup& /*setup*/, const TestTable& table) {
        for (const SeatView& seat : table.view().seats) {
            for (const HandView& hand : seat.hands) {
                ASSERT_TRUE(hand.result);
                ASSERT_GE(hand.cards.size(), 2U);
            }
        }
        for (const Event& event : table.events()) {
            for (const SeatView& seat : event.view.seats) {
                if (!seat.hands.empty() && seat.hands[0].result) {
                    outcomes.insert(seat.hands[0].result->outcome);
                }
            }
        }
    });
    EXPECT_EQ(outcomes.size(), 8U);
}

} // namespace
} // namespace holecard::test
