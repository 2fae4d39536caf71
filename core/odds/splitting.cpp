#include "odds/splitting.h"

#include "odds/action_values.h"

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

HandSolver::Plan planFor(const HandSolver& solved, Index half, CardKind pair) {
    HandSolver::Plan plan = solved.plan();
    plan.front()[half] = Action::Hit;
    for (CardKind second = 0; second < kindCount; ++second) {
        const Index hand = solved.hands()[half].next[second];
        // As one of the most hands there can be, so that a further split is no choice.
        const HandState state = stateOf(solved.rules(), std::array{cardOfKind(pair), cardOfKind(second)},
                                        solved.dealer().up(), maxHandsRange.highest);
        ActionValues gains;
        for (const Action action : choicesFor(solved.rules(), state)) {
            gains.add(action, solved.gain(hand, action));
        }
        plan.front()[hand] = gains.best().action;
    }
    return plan;
}

/// Whether a blackjack and a stake make no difference between the two.
bool areExposedAlike(const Rules& rules, const Holding& one, const Holding& other) {
    return one.stake == other.stake && (one.hasOpeningBet == other.hasOpeningBet || !blackjackSparesRaises(rules));
}

SingleHands priceSingleHands(const HandSolver& unsplit, const Holding& holding, Index half, CardKind pair,
                             int mostPairsGone) {
    const Rules& rules = unsplit.rules();
    HandSolver solver(rules, unsplit.hands(), unsplit.dealer(), holding);
    const bool playsAlike = areExposedAlike(rules, holding, unsplit.holding()) && splitHandsPlayOnAlike(rules);
    if (!playsAlike) {
        solver.solveLike(unsplit);
    }
    const HandSolver::Plan plan = planFor(playsAlike ? unsplit : solver, half, pair);
    SingleHands prices{.any = ByPairsGone(mostPairsGone + 1), .unpaired = ByPairsGone(mostPairsGone + 1)};

    Unseen shoe = unsplit.unseenAt(HandGraph::first);
    double weight = 1;
    for (int gone = 0; gone <= mostPairsGone && weight > 0; ++gone) {
        shoe = shoe.without(pair);
        solver.follow(plan, shoe, half);
        const KindChances chances = solver.unseenAt(half).chances();
        for (CardKind second = 0; second < kindCount; ++second) {
            const Index hand = unsplit.hands()[half].next[second];
            const double share =
                chances[second] > 0 ? weight * chances[second] * solver.gain(hand, plan.front()[hand]) : 0;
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

/// The hand that is played first keeps the stake, and the others may have a free one.
struct SplitPrices {
    SingleHands first;
    SingleHands later;
};

double gainOfHandsLeft(const SplitPrices& prices, int mostHands, int paired, int unpaired) {
    const int hands = 2 + paired;
    const int waiting = hands - unpaired;
    if (waiting == 0) {
        return 0;
    }
    const SingleHands& next = unpaired == 0 ? prices.first : prices.later;
    if (hands == mostHands) {
        return afterSecondCards(next.any, paired, unpaired) +
               ((waiting - 1) * afterSecondCards(prices.later.any, paired, unpaired));
    }
    return afterSecondCards(next.unpaired, paired, unpaired) +
           gainOfHandsLeft(prices, mostHands, paired + 1, unpaired) +
           gainOfHandsLeft(prices, mostHands, paired, unpaired + 1);
}

} // namespace

double gainOfSplit(const HandSolver& unsplit, Index half, CardKind pair, int handsInSeat) {
    const Rules& rules = unsplit.rules();
    const int mostHands = pair == aceKind && !rules.resplitAces ? 2 : rules.maxHands - handsInSeat + 1;
    const bool forFree = isFree(
        rules, stateOf(rules, std::array{cardOfKind(pair), cardOfKind(pair)}, unsplit.dealer().up()), Action::Split);
    const Holding first{
        .stake = unsplit.holding().stake, .split = true, .hasOpeningBet = unsplit.holding().hasOpeningBet};
    const Holding later{
        .stake = forFree ? Stake{.chips = 0, .free = 1} : Stake(), .split = true, .hasOpeningBet = false};
    const auto pricesFor = [&](const Holding& holding) {
        return priceSingleHands(unsplit, holding, half, pair, 2 * (mostHands - 2));
    };
    SplitPrices prices{.first = pricesFor(first)};
    prices.later = areExposedAlike(rules, first, later) ? prices.first : pricesFor(later);
    double best = gainOfHandsLeft(prices, 2, 0, 0);
    for (int hands = 3; hands <= mostHands; ++hands) {
        best = std::max(best, gainOfHandsLeft(prices, hands, 0, 0));
    }
    return best;
}

} // namespace holecard
