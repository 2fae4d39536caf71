#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace holecard {

enum class RefusalReason : std::uint8_t {
    InvalidSetup,
    // Out of turn
    GameOver,
    NoRound,
    RoundInProgress,
    InsurancePending,
    InsuranceNotOffered,
    // Bets
    WrongBetCount,
    NoBet,
    BetNotWhole,
    BetTooLow,
    BetTooHigh,
    BetBeyondBankroll,
    // Actions on a hand
    NoDoubling,
    NoSplitting,
    NoSurrender,
    NotTwoCards,
    TotalNotDoubled,
    NoDoubleAfterSplit,
    NotAPair,
    TooManyHands,
    NoResplitAces,
    SplitAcesStand,
    NoSurrenderAfterSplit,
    NotEnoughChips,
    // Between rounds
    MatchInProgress,
    NoMatch,
    BadPurchase,
    // The further games
    SurrenderPending,
    SwapPending,
    SwapNotOffered,
    DoubledHandStands,
    NoRedouble,
    NoRescue,
    NoSurrenderAgainstAce,
    SurrenderDeclined,
    // Side bets
    SideBetNotOffered,
    SideBetNotWhole,
    SideBetTooHigh,
    SideBetBeyondBankroll,
};

/// Why a request was turned down. A refused request changes nothing.
struct Refusal {
    RefusalReason reason = RefusalReason::InvalidSetup;
    /// The seat whose bet is at fault, if it is one seat's.
    std::optional<std::size_t> seat;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

} // namespace holecard
