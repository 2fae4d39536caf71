#pragma once

#include "cards/card.h"
#include "game/money.h"
#include "game/rules.h"
#include "game/table_view.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace holecard {

inline constexpr int mostSeatsOfOnePlayer = 3;
/// In Unicode code points.
inline constexpr int longestName = 100;
inline constexpr int mostTopCards = 10'000;
inline constexpr Money defaultBankroll = Money::chips(1000);
inline constexpr Money largestStartingBankroll = Money::chips(1'000'000'000);

constexpr bool isStartingBankroll(Money amount) {
    return Money() <= amount && amount <= largestStartingBankroll;
}

struct PlayerSetup {
    QString name;
    Money bankroll = defaultBankroll;
    /// Adjacent seats, which draw on the one bankroll.
    int seats = 1;
    /// The place of the first of them, from 0 on the right. Unless every player has one, all are spread out evenly.
    std::optional<int> spot;
    /// Only a mark, for the front end that is to play their hands.
    bool computer = false;
};

struct GameSetup {
    Rules rules;
    /// In the order that they act.
    std::vector<PlayerSetup> players;
    /// Any bytes. Without one, the table takes 256 bits from the operating system and shows them to nobody.
    std::optional<std::string> seed;
    /// Moved to the top of the first shoe, in dealing order.
    std::vector<CardRequest> topCards;
};

enum class SetupFault : std::uint8_t {
    InvalidRules,
    SeatCount,
    SeatsOfOnePlayer,
    EmptyName,
    LongName,
    ControlInName,
    RepeatedName,
    BankrollOutOfRange,
    TooManyTopCards,
    MissingTopCard,
    SpotsCollide,
};

struct SetupProblem {
    SetupFault fault = SetupFault::InvalidRules;
    /// The player at fault, for the faults that are one player's.
    std::size_t player = 0;
};

std::optional<SetupProblem> checkSetup(const GameSetup& setup);

/// The seats that these players take, with no cards yet.
std::vector<SeatView> seatsFor(const std::vector<PlayerSetup>& players);
/// The players as they sit now, with the chips that they have now, up to the most that a game may start with.
std::vector<PlayerSetup> seatingOf(const TableView& table);

} // namespace holecard
