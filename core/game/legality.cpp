#include "game/legality.h"

#include "game/payoff.h"

#include <algorithm>

namespace holecard {
namespace {

constexpr Range freeDoubleTotals{.lowest = 9, .highest = 11};

bool isTen(Rank rank) {
    return pointsOf(rank) == pointsOf(Rank::Ten);
}

std::optional<RefusalReason> checkHit(const Rules& rules, const HandState& hand) {
    if (hand.doubles > 0) {
        return RefusalReason::DoubledHandStands;
    }
    if (hand.splitAce && !rules.hitSplitAces) {
        return RefusalReason::SplitAcesStand;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkDouble(const Rules& rules, const HandState& hand) {
    if (rules.doubleOn == DoubleOn::None) {
        return RefusalReason::NoDoubling;
    }
    if (hand.doubles > 0) {
        return hand.doubles > rules.redoubles ? std::optional(RefusalReason::NoRedouble) : std::nullopt;
    }
    if (hand.cards < 2 || (hand.cards > 2 && !rules.doubleAnyCards)) {
        return RefusalReason::NotTwoCards;
    }
    if (const auto reason = checkHit(rules, hand)) {
        return reason;
    }
    if (hand.hands > 1 && !rules.doubleAfterSplit) {
        return RefusalReason::NoDoubleAfterSplit;
    }
    if (const auto totals = doublingTotals(rules); totals && (hand.total.soft || !totals->contains(hand.total.value))) {
        return RefusalReason::TotalNotDoubled;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkSplit(const Rules& rules, const HandState& hand) {
    if (rules.maxHands == 1) {
        return RefusalReason::NoSplitting;
    }
    if (!hand.pair) {
        return RefusalReason::NotAPair;
    }
    if (hand.hands >= rules.maxHands) {
        return RefusalReason::TooManyHands;
    }
    if (hand.splitAce && !rules.resplitAces) {
        return RefusalReason::NoResplitAces;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkSurrender(const Rules& rules, const HandState& hand) {
    if (hand.doubles > 0) {
        return rules.rescue ? std::nullopt : std::optional(RefusalReason::NoRescue);
    }
    if (rules.surrender == Surrender::None) {
        return RefusalReason::NoSurrender;
    }
    if (hand.hands > 1) {
        return RefusalReason::NoSurrenderAfterSplit;
    }
    if (hand.cards != 2) {
        return RefusalReason::NotTwoCards;
    }
    if (rules.surrender == Surrender::EarlyTen && hand.up == Rank::Ace && rules.holeCard != HoleCard::Exposed) {
        return RefusalReason::NoSurrenderAgainstAce;
    }
    return asksSurrenderFirst(rules, hand.up) ? std::optional(RefusalReason::SurrenderDeclined) : std::nullopt;
}

} // namespace

HandState stateOf(const Rules& rules, std::span<const Card> cards, Rank up, int hands, Stake stake) {
    return {.total = totalOf(cards, rules.softAces),
            .cards = static_cast<int>(cards.size()),
            .pair = isPair(cards) ? std::optional(cards.front().rank) : std::nullopt,
            .hands = hands,
            .splitAce = hands > 1 && cards.size() <= 2 && cards.front().rank == Rank::Ace,
            .doubles = stake.doubles(),
            .up = up};
}

HandState stateOf(const Rules& rules, const SeatView& seat, const HandView& hand, Rank up) {
    const auto hands = std::ranges::count(seat.hands, hand.opening, &HandView::opening);
    return stateOf(rules, hand.cards, up, static_cast<int>(hands), hand.stake);
}

bool isEverAllowed(const Rules& rules, Action action) {
    switch (action) {
    case Action::Double: return rules.doubleOn != DoubleOn::None;
    case Action::Split: return rules.maxHands > 1;
    case Action::Surrender: return rules.surrender != Surrender::None || (rules.rescue && asksAfterDouble(rules));
    case Action::Insure: return hasInsurance(rules);
    case Action::Decline: return hasInsurance(rules) || asksSurrenderFirst(rules, Rank::Ten);
    case Action::Swap:
    case Action::Keep: return rules.swap;
    case Action::Deal:
    case Action::Hit:
    case Action::Stand: break;
    }
    return true;
}

std::optional<RefusalReason> checkHandAction(const Rules& rules, const HandState& hand, Action action, bool canPay) {
    const auto ifPaid = [&](std::optional<RefusalReason> reason) {
        return reason || canPay || isFree(rules, hand, action) ? reason : RefusalReason::NotEnoughChips;
    };
    switch (action) {
    case Action::Hit: return checkHit(rules, hand);
    case Action::Double: return ifPaid(checkDouble(rules, hand));
    case Action::Split: return ifPaid(checkSplit(rules, hand));
    case Action::Surrender: return checkSurrender(rules, hand);
    case Action::Deal: return RefusalReason::RoundInProgress;
    case Action::Insure:
    case Action::Decline: return RefusalReason::InsuranceNotOffered;
    case Action::Swap:
    case Action::Keep: return RefusalReason::SwapNotOffered;
    case Action::Stand: break;
    }
    return std::nullopt;
}

bool isFree(const Rules& rules, const HandState& hand, Action action) {
    if (!rules.freeBets || hand.cards != 2) {
        return false;
    }
    if (action == Action::Double) {
        return !hand.total.soft && freeDoubleTotals.contains(hand.total.value);
    }
    return action == Action::Split && hand.pair && !isTen(*hand.pair);
}

bool stopsByItself(const Rules& rules, const HandState& hand, bool canPay) {
    if (hand.total.value >= bestTotal || isCharlie(rules, hand.total.value, hand.cards)) {
        return true;
    }
    const auto isRefused = [&](Action action) { return checkHandAction(rules, hand, action, canPay).has_value(); };
    if (hand.doubles > 0) {
        return isRefused(Action::Double) && isRefused(Action::Surrender);
    }
    return checkHit(rules, hand) && isRefused(Action::Split);
}

std::vector<Action> choicesFor(const Rules& rules, const HandState& hand) {
    std::vector choices{Action::Stand};
    if (!stopsByItself(rules, hand)) {
        for (const Action action : {Action::Hit, Action::Surrender, Action::Double, Action::Split}) {
            if (!checkHandAction(rules, hand, action)) {
                choices.push_back(action);
            }
        }
    }
    return choices;
}

bool splitHandsPlayOnAlike(const Rules& rules) {
    return !rules.doubleAnyCards || rules.doubleAfterSplit;
}

bool asksSurrenderFirst(const Rules& rules, Rank upCard) {
    return peeksUnder(rules, upCard) && surrenderEscapesBlackjack(rules) &&
           (isTen(upCard) || rules.surrender == Surrender::EarlyAny);
}

std::optional<InsuranceOffer> insuranceOfferFor(const Rules& rules, const SeatView& seat, Money bankroll) {
    Money bets;
    for (const HandView& hand : seat.hands) {
        bets += hand.surrendered ? Money() : hand.bet;
    }
    if (!hasInsurance(rules) || bets.isZero()) {
        return std::nullopt;
    }
    if (seat.hands.front().blackjack && hasEvenMoney(rules)) {
        return InsuranceOffer{.evenMoney = true, .amount = bets};
    }
    if (bankroll < bets.half()) {
        return std::nullopt;
    }
    return InsuranceOffer{.evenMoney = false, .amount = bets.half()};
}

Action quietestOf(std::span<const Action> legal) {
    for (const Action action : {Action::Decline, Action::Keep}) {
        if (std::ranges::count(legal, action) > 0) {
            return action;
        }
    }
    return Action::Stand;
}

RefusalReason pendingIn(Phase phase) {
    switch (phase) {
    case Phase::Betting: return RefusalReason::NoRound;
    case Phase::Over: return RefusalReason::GameOver;
    case Phase::Insurance: return RefusalReason::InsurancePending;
    case Phase::Surrender: return RefusalReason::SurrenderPending;
    case Phase::Swap: return RefusalReason::SwapPending;
    case Phase::Playing: break;
    }
    return RefusalReason::RoundInProgress;
}

bool isBlackjack(const Rules& rules, std::span<const Card> cards) {
    return hasBlackjacks(rules) && cards.size() == 2 && totalOf(cards, rules.softAces).value == bestTotal;
}

bool peeksUnder(const Rules& rules, Rank upCard) {
    return dealerPeeks(rules) && (upCard == Rank::Ace || isTen(upCard));
}

bool dealerMustDraw(const Rules& rules, Total total) {
    return total.value < lowestStandingTotal ||
           (total.value == lowestStandingTotal && total.soft && rules.dealerHitsSoft17);
}

} // namespace holecard
