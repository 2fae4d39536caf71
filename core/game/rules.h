#pragma once

#include "game/money.h"

#include <array>
#include <cstdint>
#include <optional>

namespace holecard {

enum class HoleCard : std::uint8_t { Peek, NoPeek, None };
enum class BlackjackPays : std::uint8_t { ThreeToTwo, SixToFive, TwoToOne, OneToOne, None };
enum class Ties : std::uint8_t { Push, Player, Dealer };
enum class DoubleOn : std::uint8_t { Any, NineToEleven, TenToEleven, None };
enum class Surrender : std::uint8_t { None, Late, Early };
enum class HouseBank : std::uint8_t { Unlimited, Average };

struct Range {
    int lowest = 0;
    int highest = 0;

    [[nodiscard]] constexpr bool contains(int number) const { return lowest <= number && number <= highest; }
};

inline constexpr Range deckRange{.lowest = 1, .highest = 8};
inline constexpr Range penetrationRange{.lowest = 0, .highest = 90};
inline constexpr Range maxHandsRange{.lowest = 1, .highest = 4};
inline constexpr Range betRange{.lowest = 1, .highest = 1'000'000};
inline constexpr std::array charlieChoices{0, 5, 6, 7};

/// The rules of a table, as docs/rules.md describes them. The defaults are those of the Vegas Strip.
struct Rules {
    /// None means infinite decks.
    std::optional<int> decks = 6;
    int penetration = 75;
    bool softAces = true;
    bool dealerHitsSoft17 = false;
    HoleCard holeCard = HoleCard::Peek;
    BlackjackPays blackjackPays = BlackjackPays::ThreeToTwo;
    Ties ties = Ties::Push;
    DoubleOn doubleOn = DoubleOn::Any;
    bool doubleAfterSplit = true;
    int maxHands = 4;
    bool resplitAces = false;
    bool hitSplitAces = false;
    Surrender surrender = Surrender::None;
    bool insurance = true;
    int charlie = 0;
    bool betting = true;
    int minBet = 5;
    int maxBet = 500;
    HouseBank houseBank = HouseBank::Unlimited;

    friend bool operator==(const Rules&, const Rules&) = default;
};

bool isValid(const Rules& rules);

// What the rules come to once those that cannot apply are left out.
bool hasBlackjacks(const Rules& rules);
bool hasInsurance(const Rules& rules);
bool hasEvenMoney(const Rules& rules);
bool dealerPeeks(const Rules& rules);
bool dealerHitsSoft17(const Rules& rules);
bool surrenderEscapesBlackjack(const Rules& rules);
bool isMatch(const Rules& rules);

Ratio blackjackPayout(const Rules& rules);
/// The hard totals that may be doubled, where the rules name some.
std::optional<Range> doublingTotals(const Rules& rules);

} // namespace holecard
