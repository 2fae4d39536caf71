#include "formats/card_text.h"
#include "game/round.h"
#include "game/side_betting.h"
#include "odds/analysis.h"
#include "odds/fresh_shoe.h"
#include "odds/side_odds.h"
#include "strategy/chart.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

Rules rulesOf(const QString& preset, const QString& set) {
    return setupFor("", {.preset = preset, .set = set}).rules;
}

double edgeOf(const QString& preset, const QString& set = {}) {
    return -100 * valueOfFreshShoe(rulesOf(preset, set));
}

// From a plain recursion that shares no code with ours.
TEST(OtherGames, MeetTheExactValuesOfInfiniteDecks) {
    const std::vector<std::tuple<const char*, const char*, double>> values{
        {"vegas-strip", "", -0.0057038801},
        {"spanish", "", -0.0099079627},
        {"free-double", "", -0.0146004895},
        {"swap", "", -0.0074032054},
        {"double-exposure", "", -0.0083567549},
        {"spanish", "redoubles=2", -0.0065783185},
        {"spanish", "dealer_hits_soft_17=false", -0.0057370421},
        {"vegas-strip", "surrender=early-ten", -0.0031356738},
        {"vegas-strip", "surrender=early-any", 0.0006512880},
        {"vegas-strip", "surrender=early-ten hole_card=none", -0.0041648031},
        {"vegas-strip", "double_any_cards=true", -0.0034340763},
        {"vegas-strip", "rescue=true", -0.0046701686},
        {"vegas-strip", "redoubles=1", 0.0002565287},
        {"vegas-strip", "dealer_22_pushes=true", -0.0737625819},
        {"vegas-strip", "free_bets=true", 0.0622871598},
        {"vegas-strip", "deck=spanish", -0.0245599047},
        {"vegas-strip", "player_21_wins=true", -0.0003228832},
        {"vegas-strip", "tied_blackjack=win", -0.0023426533},
        {"vegas-strip", "bonuses=spanish", -0.0035139450},
    };
    for (const auto& [preset, set, value] : values) {
        EXPECT_NEAR(valueOfFreshShoe(rulesOf(preset, QString("decks=infinite max_hands=2 ") + set)), value, 1e-6)
            << preset << ' ' << set;
    }
}

// docs/odds.md has the sources.
TEST(OtherGames, MeetThePublishedEdges) {
    EXPECT_NEAR(edgeOf("spanish"), 0.777, 0.001);
    EXPECT_NEAR(edgeOf("spanish", "redoubles=2"), 0.417, 0.001);
    EXPECT_NEAR(edgeOf("free-double"), 1.04, 0.05);
    EXPECT_NEAR(edgeOf("swap"), 0.58, 0.05);

    const auto gainFrom = [eightDecks = edgeOf("vegas-strip", "decks=8")](const QString& set) {
        return eightDecks - edgeOf("vegas-strip", "decks=8 " + set);
    };
    EXPECT_NEAR(gainFrom("surrender=early-ten"), 0.24, 0.01);
    EXPECT_NEAR(gainFrom("surrender=early-any"), 0.63, 0.01);
    EXPECT_NEAR(gainFrom("double_any_cards=true"), 0.23, 0.01);
    EXPECT_NEAR(gainFrom("hole_card=none dealer_blackjack_takes=original"), 0, 1e-6);
}

TEST(SideOdds, MeetThePublishedEdges) {
    using enum SideBet;
    const std::vector<std::tuple<SideBet, int, double>> edges{
        {Pairs, 6, 6.1093},   {Pairs, 8, 4.0964},   {Poker, 6, 4.6210},  {Poker, 8, 3.7039},
        {Twenty, 6, 17.6391}, {Twenty, 8, 16.7326}, {Suited, 6, 6.6658}, {Suited, 8, 6.4597},
        {Mirror, 6, 4.0618},  {Bust, 6, 6.2143},    {Bust, 8, 6.1749}};
    for (const auto& [bet, decks, edge] : edges) {
        EXPECT_NEAR(-100 * valueOfSideBet({.decks = decks, .dealerHitsSoft17 = true}, bet), edge, 0.00005)
            << ruleOf(bet).key;
    }
}

/// What the real `Round` pays on each side bet, over every order of the cards, for a seat that stands.
void addUpSideBets(const Rules& rules, std::vector<Card> dealt, const CardCounts& left, double chance,
                   std::map<SideBet, double>& gains) {
    std::vector<SideBetView> stakes;
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        stakes.push_back({.kind = bet, .bet = chips(1)});
    }
    Round round(rules, {chips(100)}, std::array{Round::Entry{.bet = chips(10), .sideBets = stakes}});
    std::size_t drawn = 0;
    const Round::Dealing dealing{
        .draw = [&] { return drawn++ < dealt.size() ? dealt[drawn - 1] : Card{.rank = Rank::King}; }};
    round.deal(dealing);
    round.play(Action::Stand, dealing);
    if (drawn <= dealt.size()) {
        TableView view;
        round.showOn(view);
        for (const SideBetView& side : view.seats.front().sideBets) {
            gains[side.kind] += chance * side.net.value_or(chips(1e6)).inChips();
        }
        return;
    }
    const int cards = Unseen::ofRanks(left.ranks()).size();
    dealt.emplace_back();
    for (int position = 0; position < cardsInDeck; ++position) {
        if (const Card card = dealt.back() = cardOfNewDeck(position); left[card] > 0) {
            addUpSideBets(rules, dealt, left.without(card), chance * left[card] / cards, gains);
        }
    }
}

TEST(SideOdds, AreWhatTheGamePaysFromAShortShoe) {
    const Rules rules = rulesOf("vegas-strip", "side_bets=all insurance=false");
    CardCounts left;
    for (const CardRequest& card : parseCards("Qh Kh Ah 5s Qs")) {
        left[{.rank = card.rank, .suit = card.suit.value_or(Suit())}] = card.rank == Rank::Ace ? 2 : 5;
    }
    std::map<SideBet, double> paid;
    addUpSideBets(rules, {}, left, 1, paid);
    for (const auto& [bet, value] : valuesOfSideBets(rules, left)) {
        EXPECT_NEAR(value, paid.at(bet), 1e-9) << ruleOf(bet).key;
    }
    EXPECT_EQ(paid.size(), sideBetRules.size());
}

TEST(Chart, RescuesAFreeDoubleLessOftenThanAPaidOne) {
    const Chart chart(rulesOf("vegas-strip", "free_bets=true rescue=true"));
    const auto playOf = [&chart](Stake stake) {
        return chart.actionsAt({.row = chartRowOf({.value = 14}, 3, chart.rules(), stake), .up = tenKind}).front();
    };
    EXPECT_EQ(playOf({.chips = 2}), Action::Surrender);
    EXPECT_EQ(playOf({.chips = 1, .free = 1}), Action::Stand);
    EXPECT_EQ(playOf({.chips = 0, .free = 2}), Action::Stand);
}

TEST(Analysis, ABonusHandIsWorthMoreInSpades) {
    const auto hitting = [](Suit first, Suit second) {
        Situation situation{
            .rules = rulesOf("spanish", {}), .hand = {{Rank::Six, first}, {Rank::Eight, second}}, .up = {Rank::Six}};
        situation.unseen = unseenOffTheTop(situation.rules, situation.hand, situation.dealersCards());
        situation.suits = CardCounts();
        return analyse(situation).values.of(Action::Hit).value_or(0);
    };
    // A 7 of the right suit is 6 of the 285 cards, and then pays half a bet more, or one and a half.
    EXPECT_NEAR(hitting(Suit::Hearts, Suit::Hearts) - hitting(Suit::Hearts, Suit::Clubs), 0.5 * 6 / 285, 1e-12);
    EXPECT_NEAR(hitting(Suit::Spades, Suit::Spades) - hitting(Suit::Hearts, Suit::Clubs), 1.5 * 6 / 285, 1e-12);
}

} // namespace
} // namespace holecard::test
