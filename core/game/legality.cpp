#include "game/legality.h"

#include <utility>

namespace holecard {
namespace {

constexpr int dealerStandsOn = 17;

bool isSplit(const SeatView& seat) {
    return seat.hands.size() > 1;
}

bool isSplitAce(const SeatView& seat, const HandView& hand) {
    return isSplit(seat) && hand.cards.front().rank == Rank::Ace;
}

std::optional<RefusalReason> checkHit(const Rules& rules, const SeatView& seat, const HandView& hand) {
    if (isSplitAce(seat, hand) && !rules.hitSplitAces) {
        return RefusalReason::SplitAcesStand;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkDouble(const Rules& rules, const SeatView& seat, const HandView& hand,
                                         Money bankroll) {
    if (!isEverAllowed(rules, Action::Double)) {
        return RefusalReason::NoDoubling;
    }
    if (hand.cards.size() != 2) {
        return RefusalReason::NotTwoCards;
    }
    if (const auto reason = checkHit(rules, seat, hand)) {
        return reason;
    }
    if (isSplit(seat) && !rules.doubleAfterSplit) {
        return RefusalReason::NoDoubleAfterSplit;
    }
    if (const auto totals = doublingTotals(rules); totals && (hand.total.soft || !totals->contains(hand.total.value))) {
        return RefusalReason::TotalNotDoubled;
    }
    if (bankroll < hand.bet) {
        return RefusalReason::NotEnoughChips;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkSplit(const Rules& rules, const SeatView& seat, const HandView& hand,
                                        Money bankroll) {
    if (!isEverAllowed(rules, Action::Split)) {
        return RefusalReason::NoSplitting;
    }
    if (!isPair(hand.cards)) {
        return RefusalReason::NotAPair;
    }
    if (std::cmp_greater_equal(seat.hands.size(), rules.maxHands)) {
        return RefusalReason::TooManyHands;
    }
    if (isSplitAce(seat, hand) && !rules.resplitAces) {
        return RefusalReason::NoResplitAces;
    }
    if (bankroll < hand.bet) {
        return RefusalReason::NotEnoughChips;
    }
    return std::nullopt;
}

std::optional<RefusalReason> checkSurrender(const Rules& rules, const SeatView& seat, const HandView& hand) {
    if (!isEverAllowed(rules, Action::Surrender)) {
        return RefusalReason::NoSurrender;
    }
    if (isSplit(seat)) {
        return RefusalReason::NoSurrenderAfterSplit;
    }
    if (hand.cards.size() != 2) {
        return RefusalReason::NotTwoCards;
    }
    return std::nullopt;
}

} // namespace

bool isEverAllowed(const Rules& rules, Action action) {
    switch (action) {
    case Action::Double: return rules.doubleOn != DoubleOn::None;
    case Action::Split: return rules.maxHands > 1;
    case Action::Surrender: return rules.surrender != Surrender::None;
    case Action::Insure:
    case Action::Decline: return hasInsurance(rules);
    case Action::Deal:
    case Action::Hit:
    case Action::Stand: break;
    }
    return true;
}

std::optional<RefusalReason> checkHandAction(const Rules& rules, const SeatView& seat, const HandView& hand,
                                             Money bankroll, Action action) {
    switch (action) {
    case Action::Hit: return checkHit(rules, seat, hand);
    case Action::Double: return checkDouble(rules, seat, hand, bankroll);
    case Action::Split: return checkSplit(rules, seat, hand, bankroll);
    case Action::Surrender: return checkSurrender(rules, seat, hand);
    case Action::Deal: return RefusalReason::RoundInProgress;
    case Action::Insure:
    case Action::Decline: return RefusalReason::InsuranceNotOffered;
    case Action::Stand: break;
    }
    return std::nullopt;
}

bool stopsByItself(const Rules& rules, const SeatView& seat, const HandView& hand, Money bankroll) {
    const bool canOnlyStand = checkHit(rules, seat, hand) && checkSplit(rules, seat, hand, bankroll);
    return hand.total.value >= bestTotal || isCharlie(rules, hand) || canOnlyStand;
}

std::optional<InsuranceOffer> insuranceOfferFor(const Rules& rules, const SeatView& seat, Money bankroll) {
    if (!hasInsurance(rules) || seat.hands.empty()) {
        return std::nullopt;
    }
    const HandView& hand = seat.hands.front();
    if (hand.blackjack && hasEvenMoney(rules)) {
        return InsuranceOffer{.evenMoney = true, .amount = hand.bet};
    }
    if (bankroll < hand.bet.half()) {
        return std::nullopt;
    }
    return InsuranceOffer{.evenMoney = false, .amount = hand.bet.half()};
}

bool isBlackjack(const Rules& rules, std::span<const Card> cards) {
    return hasBlackjacks(rules) && cards.size() == 2 && totalOf(cards, rules.softAces).value == bestTotal;
}

bool isCharlie(const Rules& rules, const HandView& hand) {
    return rules.charlie > 0 && std::cmp_greater_equal(hand.cards.size(), rules.charlie) && !hand.total.isBust();
}

bool peeksUnder(const Rules& rules, Rank upCard) {
    return dealerPeeks(rules) && (upCard == Rank::Ace || pointsOf(upCard) == pointsOf(Rank::Ten));
}

bool dealerMustDraw(const Rules& rules, Total total) {
    return total.value < dealerStandsOn || (total.value == dealerStandsOn && total.soft && rules.dealerHitsSoft17);
}

} // namespace holecard
