#include "game/legality.h"
#include "support/enumeration.h"
#include "support/random_choices.h"
#include "support/random_games.h"

namespace holecard::test {
namespace {

using enum Action;

CardKind anyKind() {
    return static_cast<CardKind>(between(0, tenKind));
}

/// Tens enough that it never runs out, and a few other cards.
Situation smallShoe(CardKind first, CardKind second, int tens, int others) {
    Situation situation{.rules = randomRules(), .hand = {cardOfKind(first), cardOfKind(second)}};
    situation.rules.decks = 8;
    situation.rules.insurance = false;
    // Half of the time an up card that can make a blackjack.
    situation.up = cardOfKind(between(0, 1) == 0 ? anyKind() : tenKind * between(0, 1));
    if (situation.rules.holeCard == HoleCard::Exposed) {
        situation.exposed = cardOfKind(anyKind());
    }
    // The enumeration deals one hand, and nothing but spades.
    situation.rules.swap = false;
    CardCounts& suits = situation.suits.emplace();
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        suits[cardOfKind(kind)] = 1;
    }
    situation.unseen.deck = situation.rules.deck;
    situation.unseen.counts[tenKind] = tens;
    situation.unseen.counts[aceKind] = between(0, 1);
    for (int card = 0; card < others; ++card) {
        ++situation.unseen.counts.at(between(1, tenKind - 1));
    }
    return situation;
}

void forSomeChoices(int times, const std::function<void()>& check) {
    forManyChoices([&] {
        if (times-- > 0) {
            check();
        }
    });
}

/// True if there was a decision to compare.
bool expectSameWithoutSplitting(const Situation& situation) {
    SCOPED_TRACE(testing::PrintToString(situation.rules) + ranksOf(situation.hand) + " v " + ranksOf({situation.up}) +
                 testing::PrintToString(situation.unseen.counts));
    const Enumeration game(situation);
    if (!game.hasDecision()) {
        return false;
    }
    const Analysis analysis = analyse(situation);
    if (analysis.beforeThePeek && !isPair(situation.hand)) {
        const Enumeration early(situation, true);
        for (const Action answer : {Action::Surrender, Decline}) {
            EXPECT_NEAR(analysis.beforeThePeek->of(answer).value_or(9), early.valueOf(answer), 1e-12);
        }
    }
    const ActionValues& values = analysis.values;
    EXPECT_EQ(values.ranked().size(), game.legal().size());
    for (const Action action : game.legal()) {
        if (action != Split) {
            EXPECT_NEAR(values.of(action).value_or(9), game.valueOf(action), 1e-12) << testing::PrintToString(action);
        }
    }
    return true;
}

/// The documented policy: each hand as its cards would be played unsplit, and pairs split up to so many hands.
Enumeration::Policy afterSplitting(const Situation& pair, std::size_t mostHands) {
    return [pair, mostHands](const TableView& view) {
        const std::vector<HandView>& hands = view.seats.front().hands;
        if (view.allows(Split) && hands.size() < mostHands) {
            return Split;
        }
        Situation unsplit = pair;
        unsplit.hand = hands.at(view.turn->hand).cards;
        unsplit.stake = hands.at(view.turn->hand).stake;
        unsplit.handsInSeat = splitHandsPlayOnAlike(pair.rules) ? 1 : 2;
        unsplit.unseen.counts.at(kindOf(pair.hand.front().rank)) += 2;
        for (const Card card : unsplit.hand) {
            unsplit.unseen = unsplit.unseen.without(kindOf(card.rank));
        }
        const ActionValues values = analyse(unsplit).values;
        return std::ranges::find_if(
                   values.ranked(),
                   [&](const ActionValue& each) { return each.action != Split && view.allows(each.action); })
            ->action;
    };
}

TEST(Enumeration, EveryActionIsWorthWhatTheGamePaysUnderAnyRules) {
    int compared = 0;
    int tried = 0;
    forSomeChoices(300, [&] {
        ++tried;
        compared += expectSameWithoutSplitting(smallShoe(anyKind(), anyKind(), 5, 4)) ? 1 : 0;
    });
    EXPECT_GT(compared, tried * 3 / 4);
}

TEST(Enumeration, SoItIsWhereLowCardsMakeCharlies) {
    forSomeChoices(12, [] {
        Situation situation = smallShoe(between(0, 2), between(1, 3), 4, 0);
        situation.rules.charlie = between(5, 6);
        situation.unseen.counts = {2, 2, 1, 0, 0, 0, 0, 0, 0, 4};
        EXPECT_TRUE(expectSameWithoutSplitting(situation));
    });
}

TEST(Enumeration, AndWithInfiniteDecks) {
    forSomeChoices(4, [] {
        Situation situation = smallShoe(tenKind, between(6, 8), 0, 0);
        situation.rules.decks.reset();
        situation.up = cardOfKind(tenKind);
        situation.unseen = {.deck = situation.rules.deck};
        EXPECT_TRUE(expectSameWithoutSplitting(situation));
    });
}

TEST(Enumeration, ASplitIsWorthWhatTheGamePaysForTheDocumentedPolicy) {
    int resplitsThatPaid = 0;
    forSomeChoices(60, [&] {
        const CardKind pair = between(0, 2) == 0 ? aceKind : anyKind();
        Situation situation = smallShoe(pair, pair, 9, 1);
        situation.rules.maxHands = std::max(2, situation.rules.maxHands);
        // The manual names these two as approximations.
        situation.rules.dealerBlackjackTakes = BlackjackTakes::All;
        situation.rules.bonuses = pair >= 5 && pair <= 7 ? Bonuses::None : situation.rules.bonuses;
        situation.unseen.counts.at(pair) += between(1, 3);
        // Hands of an ace that counts 1 take two tens each.
        situation.unseen.counts[tenKind] += situation.rules.softAces ? 0 : 3;
        SCOPED_TRACE(testing::PrintToString(situation.rules) + ranksOf(situation.hand) + " v " +
                     ranksOf({situation.up}) + testing::PrintToString(situation.unseen.counts));
        const Enumeration game(situation);
        if (!game.hasDecision()) {
            return;
        }
        std::vector<double> byMostHands;
        for (int hands = 2; hands <= situation.rules.maxHands; ++hands) {
            byMostHands.push_back(game.valueOf(Split, afterSplitting(situation, hands)));
        }
        EXPECT_NEAR(analyse(situation).values.of(Split).value_or(9), std::ranges::max(byMostHands), 1e-12);
        resplitsThatPaid += byMostHands.back() > byMostHands.front() + 1e-6 ? 1 : 0;
    });
    EXPECT_GT(resplitsThatPaid, 2);
}

} // namespace
} // namespace holecard::test
