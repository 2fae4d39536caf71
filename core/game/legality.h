#pragma once

#include "game/action.h"
#include "game/refusal.h"
#include "game/table_view.h"

#include <optional>
#include <span>
#include <vector>

namespace holecard {

// The one place that says what a hand may do.

/// The dealer's.
inline constexpr int lowestStandingTotal = 17;

/// All that a choice may go by.
struct HandState {
    Total total;
    int cards = 2;
    /// The rank of its first card, if it is a pair.
    std::optional<Rank> pair;
    /// It and those that were split from the same one.
    int hands = 1;
    bool splitAce = false;
    int doubles = 0;
    Rank up = Rank::Two;
};

HandState stateOf(const Rules& rules, std::span<const Card> cards, Rank up, int hands = 1, Stake stake = {});
HandState stateOf(const Rules& rules, const SeatView& seat, const HandView& hand, Rank up);

/// Whether the action can ever come up under these rules.
bool isEverAllowed(const Rules& rules, Action action);

/// Judges an action on a hand that has its turn. `canPay` is whether the bankroll can match its stake.
std::optional<RefusalReason> checkHandAction(const Rules& rules, const HandState& hand, Action action,
                                             bool canPay = true);
/// Whether the house stakes that double or split.
bool isFree(const Rules& rules, const HandState& hand, Action action);
/// Whether the hand stops without being asked.
bool stopsByItself(const Rules& rules, const HandState& hand, bool canPay = true);
/// Given chips enough, from the plainest to the boldest. A hand that stops can stand.
std::vector<Action> choicesFor(const Rules& rules, const HandState& hand);
/// Whether a split hand that has hit has the same choices as one that was dealt.
bool splitHandsPlayOnAlike(const Rules& rules);

/// Whether each hand is asked to surrender before the peek, and never after it.
bool asksSurrenderFirst(const Rules& rules, Rank upCard);
/// What a seat is offered against an ace, if anything.
std::optional<InsuranceOffer> insuranceOfferFor(const Rules& rules, const SeatView& seat, Money bankroll);

/// The one of the legal actions that changes nothing: to decline, to keep the hands, or to stand.
Action quietestOf(std::span<const Action> legal);
/// What a phase answers to all but its own actions.
RefusalReason pendingIn(Phase phase);

/// For the dealer's cards, or those of a hand as it was dealt.
bool isBlackjack(const Rules& rules, std::span<const Card> cards);
bool peeksUnder(const Rules& rules, Rank upCard);
bool dealerMustDraw(const Rules& rules, Total total);

} // namespace holecard
