#pragma once

#include "game/table_view.h"

#include <cstdint>

namespace holecard {

enum class Standing : std::uint8_t { Won, Pushed, Lost };

/// Whether the dealer's total can still matter to the hand.
bool waitsForDealer(const Rules& rules, const HandView& hand);

HandResult settleHand(const Rules& rules, const HandView& hand, const DealerView& dealer);
Money settleInsurance(Money stake, const DealerView& dealer);

Standing standingOf(Outcome outcome);

} // namespace holecard
