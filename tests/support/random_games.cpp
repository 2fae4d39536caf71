#include "support/random_games.h"

#include "game/betting.h"
#include "support/random_choices.h"

#include <algorithm>

namespace holecard::test {
namespace {

bool oneIn(int chances) {
    return between(1, chances) == 1;
}

template <typename Choice>
Choice upTo(Choice last) {
    return static_cast<Choice>(between(0, static_cast<int>(last)));
}

template <typename Items>
auto oneOf(const Items& items) {
    return items.at(between(0, static_cast<int>(items.size()) - 1));
}

GameSetup randomSetup() {
    GameSetup setup{.rules = randomRules(), .seed = std::to_string(between(0, 1'000'000))};
    for (int free = oneIn(3) ? mostSeats : between(1, mostSeats); free > 0; free -= setup.players.back().seats) {
        setup.players.push_back({.name = QString("P%1").arg(free),
                                 .bankroll = Money::cents(between(0, oneIn(3) ? 10'000 : 300'000)),
                                 .seats = between(1, std::min(free, mostSeatsOfOnePlayer))});
    }
    // Runs of a few ranks bring resplits, long hands and blackjacks, which chance alone would seldom deal.
    if (oneIn(2)) {
        const std::array ranks{oneOf(std::array{Rank::Ace, Rank::Two, Rank::Eight}), Rank::King};
        const bool mixed = oneIn(2);
        setup.topCards.resize(std::min(40, setup.rules.decks.value_or(10) * suitCount));
        std::ranges::generate(setup.topCards,
                              [&] { return CardRequest{.rank = mixed ? oneOf(ranks) : ranks.front()}; });
    }
    return setup;
}

std::vector<Money> randomBets(const TableView& view) {
    std::vector<Money> bets(view.seats.size());
    std::ranges::generate(
        bets, [&] { return oneIn(6) ? Money() : Money::chips(between(view.rules.minBet, view.rules.maxBet)); });
    bets = affordableBets(view, bets);
    if (std::ranges::all_of(bets, &Money::isZero)) {
        return affordableBets(view, std::vector(bets.size(), Money::chips(view.rules.minBet)));
    }
    return bets;
}

void playRound(TestTable& table, const AtEachDecision& atEachDecision) {
    atEachDecision(table);
    ASSERT_EQ(table.tryDeal(randomBets(table.view())), std::nullopt);
    // Seven seats of four hands cannot ask for more than 21 decisions a hand.
    for (int decisions = 0; table.view().turn; ++decisions) {
        ASSERT_LT(decisions, mostSeats * maxHandsRange.highest * bestTotal) << "the round does not end";
        atEachDecision(table);
        const bool splits = table.view().allows(Action::Split) && !oneIn(4);
        ASSERT_EQ(table.tryAction(splits ? Action::Split : oneOf(table.legal())), std::nullopt);
    }
}

} // namespace

Rules randomRules() {
    const int minBet = between(1, 25);
    // One deck is favoured, since only small shoes run out.
    const int decks = oneIn(3) ? 1 : between(deckRange.lowest, deckRange.highest);
    return {.decks = oneIn(8) ? std::nullopt : std::optional(decks),
            .penetration = oneOf(std::array{0, 90, between(1, 89)}),
            .softAces = !oneIn(5),
            .dealerHitsSoft17 = oneIn(2),
            .holeCard = upTo(HoleCard::None),
            .blackjackPays = oneIn(2) ? BlackjackPays::ThreeToTwo : upTo(BlackjackPays::None),
            .ties = upTo(Ties::Dealer),
            .doubleOn = upTo(DoubleOn::None),
            .doubleAfterSplit = oneIn(2),
            .maxHands = oneIn(2) ? maxHandsRange.highest : between(1, maxHandsRange.highest),
            .resplitAces = oneIn(2),
            .hitSplitAces = oneIn(2),
            .surrender = upTo(Surrender::Early),
            .insurance = !oneIn(4),
            .charlie = oneOf(charlieChoices),
            .betting = !oneIn(6),
            .minBet = minBet,
            .maxBet = minBet + between(0, 100),
            .houseBank = oneIn(5) ? HouseBank::Average : HouseBank::Unlimited};
}

void forRandomGames(int rounds, const AtEachDecision& atEachDecision, const AtTheEnd& atTheEnd) {
    forManyChoices([&] {
        const GameSetup setup = randomSetup();
        SCOPED_TRACE(testing::PrintToString(setup.rules));
        TestTable table(setup);
        for (int round = 0; round < rounds && table.view().phase != Phase::Over; ++round) {
            playRound(table, atEachDecision);
        }
        atTheEnd(setup, table);
    });
}

} // namespace holecard::test
