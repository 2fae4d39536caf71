#include "odds/splitting.h"

#include "odds/choices.h"

#include <algorithm>

// A hand that is played by its own cards alone is worth the same whatever the hands before it drew, on average. All
// that ties the hands together is which second cards paired, since that decides how many hands there are. So a split is
// a sum of single hands, each from a shoe that lacks some cards of the pair and some others. And "one card that is not
// of the pair" is "any card" less "one of the pair", which leaves only shoes that lack cards of the pair.

namespace holecard {
namespace {

using Index = HandGraph::Index;

/// For 0, 1, 2 and more further cards of the pair gone: a hand's gain, times the chance that those cards come first.
using ByPairsGone = std::vector<double>;

struct SingleHands {
    ByPairsGone any;
    /// Counts nothing where the second card pairs.
    ByPairsGone unpaired;
};

HandSolver::Plan planFor(const HandSolver& unsplit, Index half, CardKind pair) {
    const HandGraph& hands = unsplit.hands();
    HandSolver::Plan plan(hands.size(), Action::Stand);
    for (Index hand = half; hand < static_cast<Index>(hands.size()); ++hand) {
        plan[hand] = unsplit.prefersHit(hand) ? Action::Hit : Action::Stand;
    }
    plan[half] = Action::Hit;
    for (CardKind second = 0; second < kindCount; ++second) {
        const Index hand = hands[half].next[second];
        ActionValues gains;
        // As one of the most hands there can be, so that a further split is no choice.
        for (const Action action :
             choicesFor(unsplit.rules(), std::array{cardOfKind(pair), cardOfKind(second)}, maxHandsRange.highest)) {
            gains.add(action, unsplit.gain(hand, action));
        }
        plan[hand] = gains.best().action;
    }
    return plan;
}

SingleHands priceSingleHands(const HandSolver& unsplit, Index half, CardKind pair, int mostPairsGone) {
    const HandSolver::Plan plan = planFor(unsplit, half, pair);
    HandSolver solver(unsplit.rules(), unsplit.hands(), unsplit.dealer());
    SingleHands prices{.any = ByPairsGone(mostPairsGone + 1), .unpaired = ByPairsGone(mostPairsGone + 1)};

    Unseen shoe = unsplit.unseenAt(HandGraph::first);
    double weight = 1;
    for (int gone = 0; gone <= mostPairsGone && weight > 0; ++gone) {
        shoe = shoe.without(pair);
        solver.follow(plan, shoe, half);
        const KindChances chances = solver.unseenAt(half).chances();
        for (CardKind second = 0; second < kindCount; ++second) {
            const Index hand = unsplit.hands()[half].next[second];
            const double share = weight * chances[second] * solver.gain(hand, plan[hand]);
            prices.any[gone] += share;
            prices.unpaired[gone] += second == pair ? 0 : share;
        }
        weight *= chances[pair];
    }
    return prices;
}

/// A hand's gain, times the chance of one given order of so many second cards that paired and so many that did not.
double afterSecondCards(const ByPairsGone& prices, int paired, int unpaired) {
    if (unpaired == 0) {
        return prices[paired];
    }
    return afterSecondCards(prices, paired, unpaired - 1) - afterSecondCards(prices, paired + 1, unpaired - 1);
}

double gainOfHandsLeft(const SingleHands& prices, int mostHands, int paired, int unpaired) {
    const int hands = 2 + paired;
    const int waiting = hands - unpaired;
    if (waiting == 0) {
        return 0;
    }
    if (hands == mostHands) {
        return waiting * afterSecondCards(prices.any, paired, unpaired);
    }
    return afterSecondCards(prices.unpaired, paired, unpaired) +
           gainOfHandsLeft(prices, mostHands, paired + 1, unpaired) +
           gainOfHandsLeft(prices, mostHands, paired, unpaired + 1);
}

} // namespace

double gainOfSplit(const HandSolver& unsplit, Index half, CardKind pair, int handsInSeat) {
    const Rules& rules = unsplit.rules();
    const int mostHands = pair == aceKind && !rules.resplitAces ? 2 : rules.maxHands - handsInSeat + 1;
    const SingleHands prices = priceSingleHands(unsplit, half, pair, 2 * (mostHands - 2));
    double best = gainOfHandsLeft(prices, 2, 0, 0);
    for (int hands = 3; hands <= mostHands; ++hands) {
        best = std::max(best, gainOfHandsLeft(prices, hands, 0, 0));
    }
    return best;
}

} // namespace holecard
