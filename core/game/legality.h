#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <optional>
#include <span>

namespace holecard {

/// Whether the action can ever come up under these rules.
bool isEverAllowed(const Rules& rules, Action action);

/// Judges an action on a hand that has its turn, with `bankroll` left to pay for it.
std::optional<RefusalReason> checkHandAction(const Rules& rules, const SeatView& seat, const HandView& hand,
                                             Money bankroll, Action action);

/// Whether the hand stops without being asked.
bool stopsByItself(const Rules& rules, const SeatView& seat, const HandView& hand, Money bankroll);

/// What a seat is offered against an ace, if anything.
std::optional<InsuranceOffer> insuranceOfferFor(const Rules& rules, const SeatView& seat, Money bankroll);

/// For the dealer's cards, or those of a hand that has not been split.
bool isBlackjack(const Rules& rules, std::span<const Card> cards);
bool isCharlie(const Rules& rules, const HandView& hand);
bool peeksUnder(const Rules& rules, Rank upCard);
bool dealerMustDraw(const Rules& rules, Total total);

} // namespace holecard
