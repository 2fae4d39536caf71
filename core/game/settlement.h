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

/// What a round came to for one player, over all their seats.
struct PlayerResult {
    Record hands;
    int blackjacks = 0;
    Money net;
};

PlayerResult resultOf(const TableView& settled, std::size_t player);

/// Adds a settled round to the table's records, gains and bank.
void enterInTheBooks(TableView& settled);

} // namespace holecard
