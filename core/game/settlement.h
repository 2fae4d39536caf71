#pragma once

#include "game/table_view.h"

#include <cstdint>
#include <span>

namespace holecard {

enum class Standing : std::uint8_t { Won, Pushed, Lost };

/// Whether the dealer must play the hand out, for any hand or side bet at the table.
bool anyoneWaitsForDealer(const Rules& rules, std::span<const SeatView> seats);
/// Gives each of a seat's hands its result.
void settleHands(const Rules& rules, std::span<HandView> hands, const DealerView& dealer);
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
