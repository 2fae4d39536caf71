#include "game/rules.h"

#include <algorithm>

namespace holecard {

bool isValid(const Rules& rules) {
    return (!rules.decks || deckRange.contains(*rules.decks)) && penetrationRange.contains(rules.penetration) &&
           maxHandsRange.contains(rules.maxHands) && std::ranges::count(charlieChoices, rules.charlie) == 1 &&
           betRange.contains(rules.minBet) && betRange.contains(rules.maxBet) && rules.minBet <= rules.maxBet;
}

bool hasBlackjacks(const Rules& rules) {
    return rules.softAces && rules.blackjackPays != BlackjackPays::None;
}

bool hasInsurance(const Rules& rules) {
    return rules.insurance && rules.betting && hasBlackjacks(rules);
}

bool hasEvenMoney(const Rules& rules) {
    return hasInsurance(rules) && rules.blackjackPays == BlackjackPays::ThreeToTwo;
}

bool dealerPeeks(const Rules& rules) {
    return rules.holeCard == HoleCard::Peek && hasBlackjacks(rules);
}

bool dealerHitsSoft17(const Rules& rules) {
    return rules.dealerHitsSoft17 && rules.softAces;
}

bool surrenderEscapesBlackjack(const Rules& rules) {
    return rules.surrender == Surrender::Early && rules.holeCard != HoleCard::Peek && hasBlackjacks(rules);
}

bool isMatch(const Rules& rules) {
    return rules.betting && rules.houseBank == HouseBank::Average;
}

Ratio blackjackPayout(const Rules& rules) {
    switch (rules.blackjackPays) {
    case BlackjackPays::ThreeToTwo: return {.numerator = 3, .denominator = 2};
    case BlackjackPays::SixToFive: return {.numerator = 6, .denominator = 5};
    case BlackjackPays::TwoToOne: return {.numerator = 2, .denominator = 1};
    case BlackjackPays::OneToOne:
    case BlackjackPays::None: break;
    }
    return {.numerator = 1, .denominator = 1};
}

std::optional<Range> doublingTotals(const Rules& rules) {
    switch (rules.doubleOn) {
    case DoubleOn::NineToEleven: return Range{.lowest = 9, .highest = 11};
    case DoubleOn::TenToEleven: return Range{.lowest = 10, .highest = 11};
    case DoubleOn::Any:
    case DoubleOn::None: break;
    }
    return std::nullopt;
}

} // namespace holecard
