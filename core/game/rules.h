#pragma once

#include "cards/deck.h"
#include "game/money.h"
#include "sides/side_bets.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace holecard {

enum class HoleCard : std::uint8_t { Peek, NoPeek, None, Exposed };
enum class BlackjackPays : std::uint8_t { ThreeToTwo, SixToFive, TwoToOne, OneToOne, None };
enum class Ties : std::uint8_t { Push, Player, Dealer };
enum class DoubleOn : std::uint8_t { Any, NineToEleven, TenToEleven, None };
enum class Surrender : std::uint8_t { None, Late, Early, EarlyAny, EarlyTen };
enum class HouseBank : std::uint8_t { Unlimited, Average };
enum class BlackjackTakes : std::uint8_t { All, Original };
enum class TiedBlackjack : std::uint8_t { Push, Win };
enum class Bonuses : std::uint8_t { None, Spanish };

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
inline constexpr Range burnRange{.lowest = 0, .highest = 5};
inline constexpr Range redoublesRange{.lowest = 0, .highest = 2};
/// A side bet's odds to 1, in tenths.
inline constexpr Range payRange{.lowest = 0, .highest = 1'000'000};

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
    Deck deck = Deck::Standard;
    int burnCards = 0;
    BlackjackTakes dealerBlackjackTakes = BlackjackTakes::All;
    TiedBlackjack tiedBlackjack = TiedBlackjack::Push;
    bool player21Wins = false;
    Bonuses bonuses = Bonuses::None;
    bool doubleAnyCards = false;
    int redoubles = 0;
    bool rescue = false;
    bool dealer22Pushes = false;
    bool freeBets = false;
    bool swap = false;
    SideBetOffers sideBets;
    int maxSideBet = 100;

    friend bool operator==(const Rules&, const Rules&) = default;
};

bool isValid(const Rules& rules);

constexpr Stock stockOf(const Rules& rules) {
    return {.decks = rules.decks, .deck = rules.deck, .burned = rules.decks ? rules.burnCards : 0};
}

/// How many hands a seat is dealt, each for its bet.
constexpr int handsDealt(const Rules& rules) {
    return rules.swap ? 2 : 1;
}

/// The fewest chips that a seat can play for.
constexpr Money smallestStake(const Rules& rules) {
    return Money::chips(std::int64_t{rules.minBet} * handsDealt(rules));
}

// What the rules come to once those that cannot apply are left out.
bool hasBlackjacks(const Rules& rules);
bool hasInsurance(const Rules& rules);
bool hasEvenMoney(const Rules& rules);
bool dealerPeeks(const Rules& rules);
bool dealerHitsSoft17(const Rules& rules);
bool surrenderEscapesBlackjack(const Rules& rules);
bool isMatch(const Rules& rules);
/// A dealer's blackjack is known before anybody plays a hand.
bool blackjackEndsRound(const Rules& rules);
/// One that comes to light after play leaves the doubles and splits alone.
bool blackjackSparesRaises(const Rules& rules);
bool hasSuitBonuses(const Rules& rules);
/// A doubled hand may have a redouble or a rescue.
bool asksAfterDouble(const Rules& rules);
std::vector<SideBet> sideBetsOnOffer(const Rules& rules);

Ratio blackjackPayout(const Rules& rules);
/// The hard totals that may be doubled, where the rules name some.
std::optional<Range> doublingTotals(const Rules& rules);

} // namespace holecard
