#include "sim/round_tables.h"

#include "game/legality.h"
#include "game/settlement.h"
#include "odds/choices.h"

#include <vector>

namespace holecard {
namespace {

using State = DrawTable::State;
using Hand = std::span<const Card>;

constexpr Money bet = Money::chips(tenthsInABet);

/// Before it comes a way of hitting for each up card.
constexpr std::size_t doublingWay = kindCount;
static_assert(doublingWay < DrawTable::mostWays);

Ending endingOf(Total total) {
    return total.isBust() ? bustEnding : static_cast<Ending>(total.value);
}

Total totalAt(Ending ending) {
    return {.value = ending > bustEnding ? bestTotal : ending};
}

HandView playerWith(Ending ending, const Rules& rules) {
    return {.cards = std::vector<Card>(ending == charlieEnding ? rules.charlie : 2),
            .total = totalAt(ending),
            .bet = bet,
            .blackjack = ending == blackjackEnding,
            .surrendered = ending == surrenderEnding};
}

DealerView dealerWith(Ending ending) {
    return {.total = totalAt(ending), .blackjack = ending == blackjackEnding};
}

Openings openingsBy(const std::function<State(Hand)>& stateOf) {
    Openings openings{};
    for (CardKind first = 0; first < kindCount; ++first) {
        for (CardKind second = 0; second < kindCount; ++second) {
            openings.at(first).at(second) = stateOf(std::array{cardOfKind(first), cardOfKind(second)});
        }
    }
    return openings;
}

State stateOfDealer(const Rules& rules, Hand hand) {
    const Total total = totalOf(hand, rules.softAces);
    return dealerMustDraw(rules, total)
               ? DrawTable::drawing(0, hand)
               : DrawTable::stopped(isBlackjack(rules, hand) ? blackjackEnding : endingOf(total), hand);
}

State stateOfStanding(const Rules& rules, Hand hand) {
    const Total total = totalOf(hand, rules.softAces);
    const bool charlie = isCharlie(rules, {.cards = {hand.begin(), hand.end()}, .total = total});
    return DrawTable::stopped(charlie ? charlieEnding : endingOf(total), hand);
}

State stateOfPlayer(const Playbook& playbook, int count, Hand hand, CardKind up, int handsInSeat) {
    const Rules& rules = playbook.rules();
    if (handsInSeat == 1 && isBlackjack(rules, hand)) {
        return DrawTable::stopped(blackjackEnding, hand);
    }
    const std::vector<Action> choices = choicesFor(rules, hand, handsInSeat);
    switch (choices.size() == 1 ? Action::Stand
                                : playbook.choose(chartCellOf(hand, cardOfKind(up), rules), count, choices)) {
    case Action::Hit: return DrawTable::drawing(up, hand);
    case Action::Double: return DrawTable::drawing(doublingWay, hand);
    case Action::Split: return PlayTables::splitting;
    case Action::Surrender: return DrawTable::stopped(surrenderEnding, hand);
    default: return stateOfStanding(rules, hand);
    }
}

} // namespace

RuleTables::RuleTables(const Rules& rules)
    : dealerOpenings(openingsBy([&](Hand hand) { return stateOfDealer(rules, hand); })),
      insuranceWins(static_cast<int>(settleInsurance(bet.half(), dealerWith(blackjackEnding)).wholeChips())),
      insuranceLoses(static_cast<int>(settleInsurance(bet.half(), dealerWith(bestTotal)).wholeChips())) {
    dealerDraws.define(0, [&](Hand hand) { return stateOfDealer(rules, hand); });
    for (Ending player = 0; player <= surrenderEnding; ++player) {
        const HandView hand = playerWith(player, rules);
        waitsForDealer |= (holecard::waitsForDealer(rules, hand) ? 1U : 0U) << player;
        for (Ending dealer = 0; dealer <= blackjackEnding; ++dealer) {
            nets.at(player).at(dealer) =
                static_cast<std::int8_t>(settleHand(rules, hand, dealerWith(dealer)).net.wholeChips());
        }
    }
    if (dealerPeeks(rules)) {
        peekedBlackjack = dealerOpenings[aceKind][tenKind];
    }
}

PlayTables::PlayTables(const Playbook& playbook, int count)
    : firstDoubling(DrawTable::drawing(doublingWay, {})),
      insures(hasInsurance(playbook.rules()) && playbook.answerToInsurance(count) == Action::Insure) {
    const std::array handsByState{1, 2, playbook.rules().maxHands};
    for (CardKind up = 0; up < kindCount; ++up) {
        for (std::size_t state = 0; state < handsByState.size(); ++state) {
            openings.at(state).at(up) =
                openingsBy([&](Hand hand) { return stateOfPlayer(playbook, count, hand, up, handsByState.at(state)); });
        }
        draws.define(up, [&](Hand hand) { return stateOfPlayer(playbook, count, hand, up, 1); });
    }
    draws.define(doublingWay, [&](Hand hand) { return stateOfStanding(playbook.rules(), hand); });
}

} // namespace holecard
