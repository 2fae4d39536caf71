#pragma once

#include "game/table_view.h"

#include <span>

namespace holecard {

// The one place that says what a finished hand gains. The odds and the simulator make their tables from it.

/// Three cards that are 6-7-8 or 7-7-7, by their suits.
enum class Trio : std::uint8_t { None, Mixed, Suited, Spades };
Trio trioOf(std::span<const Card> cards);
/// The best that two cards could become with a third.
Trio trioWithinReach(std::span<const Card> cards);

/// All that a payout may go by.
struct FinalHand {
    int total = 0;
    int cards = 2;
    Trio trio = Trio::None;
    bool blackjack = false;
    bool doubled = false;
    bool surrendered = false;
    bool tookEvenMoney = false;
};

struct FinalDealer {
    int total = 0;
    bool blackjack = false;
};

/// One of each that a payout can tell apart: 17 to 21, 22, any higher total, and a blackjack.
inline constexpr std::array<FinalDealer, 8> dealerEndings{
    {{17}, {18}, {19}, {20}, {21}, {22}, {23}, {.total = 21, .blackjack = true}}};
inline constexpr std::size_t blackjackEnding = dealerEndings.size() - 1;

/// Every payout is a whole number of tenths of the bet.
inline constexpr int tenthsInABet = 10;

/// So many to 1.
inline constexpr std::int16_t insurancePays = 2;

struct Payoff {
    Outcome outcome = Outcome::Push;
    /// Below 0 for a loss.
    int tenths = 0;

    /// In tenths of the opening bet.
    [[nodiscard]] constexpr int on(Stake stake) const { return tenths * (tenths > 0 ? stake.whole() : stake.chips); }
};

/// Before any double or split.
Money openingBetOf(const HandView& hand);
FinalHand finalOf(const HandView& hand);
Payoff payoffOf(const Rules& rules, const FinalHand& hand, FinalDealer dealer);
/// Whether the dealer's total can still matter to the hand.
bool waitsForDealer(const Rules& rules, const FinalHand& hand);
bool isCharlie(const Rules& rules, int total, int cards);

} // namespace holecard
