#include "support/random_games.h"

#include "game/betting.h"
#include "game/side_betting.h"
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

void changeASideBet(TestTable& table) {
    const std::vector<SideBet> offered = sideBetsOnOffer(table.view().rules);
    if (offered.empty()) {
        return;
    }
    const SideSpot spot{.seat = static_cast<std::size_t>(between(0, static_cast<int>(table.view().seats.size()) - 1)),
                        .kind = oneOf(offered)};
    SideStakes wanted = table.view().sideStakes;
    setStake(wanted, spot, Money::chips(between(0, table.view().rules.maxSideBet)));
    if (!checkSideStake(table.view(), spot, stakeAt(wanted, spot))) {
        table.stake(wanted);
    }
}

void playRound(TestTable& table, const AtEachDecision& atEachDecision) {
    atEachDecision(table);
    changeASideBet(table);
    const std::vector<Money> bets = randomBets(table.view());
    table.stake(affordableSideStakes(table.view(), bets));
    ASSERT_EQ(table.tryDeal(bets), std::nullopt);
    // Seven seats of eight hands cannot ask for more than 21 decisions a hand.
    for (int decisions = 0; table.view().turn; ++decisions) {
        ASSERT_LT(decisions, 2 * mostSeats * maxHandsRange.highest * bestTotal) << "the round does not end";
        atEachDecision(table);
        const bool splits = table.view().allows(Action::Split) && !oneIn(4);
        ASSERT_EQ(table.tryAction(splits ? Action::Split : oneOf(table.legal())), std::nullopt);
    }
}

void addRulesOfOtherGames(Rules& rules) {
    rules.holeCard = upTo(HoleCard::Exposed);
    rules.surrender = upTo(Surrender::EarlyTen);
    rules.deck = oneIn(3) ? Deck::Spanish : Deck::Standard;
    rules.burnCards = oneIn(3) ? between(1, burnRange.highest) : 0;
    rules.dealerBlackjackTakes = upTo(BlackjackTakes::Original);
    rules.tiedBlackjack = upTo(TiedBlackjack::Win);
    rules.player21Wins = oneIn(3);
    rules.bonuses = upTo(Bonuses::Spanish);
    rules.doubleAnyCards = oneIn(3);
    rules.redoubles = oneIn(3) ? between(1, redoublesRange.highest) : 0;
    rules.rescue = oneIn(3);
    rules.dealer22Pushes = oneIn(3);
    rules.freeBets = oneIn(3);
    rules.swap = oneIn(5);
    rules.maxSideBet = between(1, 30);
    for (const SideBet bet : allSideBets()) {
        rules.sideBets[bet].offered = oneIn(2);
        rules.sideBets[bet].pays.front() += between(0, 1) * between(0, 999);
    }
}

} // namespace

Rules randomRules() {
    const int minBet = between(1, 25);
    // One deck is favoured, since only small shoes run out.
    const int decks = oneIn(3) ? 1 : between(deckRange.lowest, deckRange.highest);
    Rules rules{.decks = oneIn(8) ? std::nullopt : std::optional(decks),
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
    if (oneIn(2)) {
        addRulesOfOtherGames(rules);
    }
    return rules;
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
