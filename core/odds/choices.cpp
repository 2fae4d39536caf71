#include "odds/choices.h"

#include "odds/splitting.h"

#include <cmath>

namespace holecard {
namespace {

using Index = HandGraph::Index;

double gainOfStanding(const HandSolver& solved, Index hand, const KnownHand& known) {
    if (known.blackjack || (known.suits && trioOf(known.cards) != Trio::None)) {
        return solved.gainOfStanding(hand, {.total = bestTotal,
                                            .cards = known.state.cards,
                                            .trio = trioOf(known.cards),
                                            .blackjack = known.blackjack});
    }
    return solved.gain(hand, Action::Stand);
}

/// The solver takes the suits of a trio as unknown, and here two of them are known.
double gainOfHitting(const HandSolver& solved, Index hand, const KnownHand& known) {
    const double gain = solved.gain(hand, Action::Hit);
    const Trio best = trioWithinReach(known.cards);
    if (best == Trio::None || !known.suits) {
        return gain;
    }
    const Card third{.rank = cardOfKind(bestTotal - known.state.total.value - 1).rank,
                     .suit = known.cards.front().suit};
    const double chance = solved.unseenAt(hand).chances().at(kindOf(third.rank));
    if (chance == 0) {
        return gain;
    }
    const Index trio = solved.hands()[hand].next.at(kindOf(third.rank));
    const auto as = [&](Trio kind) {
        return solved.gainOfStanding(trio, {.total = bestTotal, .cards = 3, .trio = kind});
    };
    return gain + (chance * (std::lerp(as(Trio::Mixed), as(best), known.suits->shareOfItsRank(third)) -
                             solved.gain(trio, Action::Stand)));
}

double inBets(Payoff payoff) {
    return static_cast<double>(payoff.tenths) / tenthsInABet;
}

} // namespace

ActionValues gainsOfChoices(const HandSolver& solved, Index hand, Index half, const KnownHand& known) {
    ActionValues gains;
    for (const Action action : choicesFor(solved.rules(), known.state)) {
        if (action == Action::Stand) {
            gains.add(action, gainOfStanding(solved, hand, known));
        } else if (action == Action::Hit) {
            gains.add(action, gainOfHitting(solved, hand, known));
        } else if (action == Action::Split) {
            gains.add(action, gainOfSplit(solved, half, kindOf(known.cards.front().rank), known.state.hands));
        } else {
            gains.add(action, solved.gain(hand, action));
        }
    }
    return gains;
}

double gainAtThePeek(const HandSolver& solved, Index hand, bool isBlackjack) {
    const FinalHand held{.total = solved.hands()[hand].total().value, .blackjack = isBlackjack};
    return (1 - solved.dealer().chanceOfPlay(solved.unseenAt(hand))) *
           inBets(payoffOf(solved.rules(), held, dealerEndings[blackjackEnding]));
}

double gainOfSurrenderingFirst(const Rules& rules) {
    return inBets(payoffOf(rules, {.surrendered = true}, dealerEndings[blackjackEnding]));
}

} // namespace holecard
