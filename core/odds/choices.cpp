#include "odds/choices.h"

#include "game/legality.h"
#include "odds/splitting.h"

namespace holecard {
namespace {

double gainOfSurrender(const HandSolver& solved, const Unseen& shoe) {
    const Dealer& dealer = solved.dealer();
    const double blackjack = dealer.blackjackChance(shoe);
    const double lostToBlackjack = surrenderEscapesBlackjack(solved.rules()) ? 0.5 : 1;
    return -0.5 * (1 - blackjack) - (dealer.peeks() ? 0 : lostToBlackjack * blackjack);
}

double gainOfBlackjack(const HandSolver& solved, const Unseen& shoe) {
    const Ratio payout = blackjackPayout(solved.rules());
    return (1 - solved.dealer().blackjackChance(shoe)) * payout.numerator / payout.denominator;
}

} // namespace

std::vector<Action> choicesFor(const Rules& rules, std::span<const Card> cards, int handsInSeat) {
    const HandView hand{.cards = {cards.begin(), cards.end()}, .total = totalOf(cards, rules.softAces)};
    const SeatView seat{.hands = std::vector<HandView>(static_cast<std::size_t>(handsInSeat))};
    std::vector choices{Action::Stand};
    if (!stopsByItself(rules, seat, hand, {})) {
        for (const Action action : {Action::Hit, Action::Surrender, Action::Double, Action::Split}) {
            if (!checkHandAction(rules, seat, hand, {}, action)) {
                choices.push_back(action);
            }
        }
    }
    return choices;
}

ActionValues gainsOfChoices(const HandSolver& solved, HandGraph::Index hand, HandGraph::Index half,
                            std::span<const Card> cards, int handsInSeat) {
    const Unseen shoe = solved.unseenAt(hand);
    ActionValues gains;
    if (handsInSeat == 1 && isBlackjack(solved.rules(), cards)) {
        gains.add(Action::Stand, gainOfBlackjack(solved, shoe));
        return gains;
    }
    for (const Action action : choicesFor(solved.rules(), cards, handsInSeat)) {
        if (action == Action::Surrender) {
            gains.add(action, gainOfSurrender(solved, shoe));
        } else if (action == Action::Split) {
            gains.add(action, gainOfSplit(solved, half, kindOf(cards.front().rank), handsInSeat));
        } else {
            gains.add(action, solved.gain(hand, action));
        }
    }
    return gains;
}

} // namespace holecard
