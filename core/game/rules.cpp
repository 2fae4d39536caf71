#include "game/rules.h"

#include <algorithm>

namespace holecard {

bool isValid(const Rules& rules) {
    const auto paysSensibly = [&rules](SideBet bet) {
        return std::ranges::all_of(rules.sideBets[bet].pays, [](int pay) { return payRange.contains(pay); });
    };
    return (!rules.decks || deckRange.contains(*rules.decks)) && penetrationRange.contains(rules.penetration) &&
           maxHandsRange.contains(rules.maxHands) && std::ranges::count(charlieChoices, rules.charlie) == 1 &&
           betRange.contains(rules.minBet) && betRange.contains(rules.maxBet) && rules.minBet <= rules.maxBet &&
           burnRange.contains(rules.burnCards) && redoublesRange.contains(rules.redoubles) &&
           betRange.contains(rules.maxSideBet) && std::ranges::all_of(allSideBets(), paysSensibly);
}

bool hasBlackjacks(const Rules& rules) {
    return rules.softAces && rules.blackjackPays != BlackjackPays::None;
}

bool hasInsurance(const Rules& rules) {
    return rules.insurance && rules.betting && hasBlackjacks(rules) && rules.holeCard != HoleCard::Exposed;
}

bool hasEvenMoney(const Rules& rules) {
    return hasInsurance(rules) && rules.blackjackPays == BlackjackPays::ThreeToTwo &&
           rules.tiedBlackjack == TiedBlackjack::Push && !rules.swap;
}

bool dealerPeeks(const Rules& rules) {
    return rules.holeCard == HoleCard::Peek && hasBlackjacks(rules);
}

bool dealerHitsSoft17(const Rules& rules) {
    return rules.dealerHitsSoft17 && rules.softAces;
}

bool surrenderEscapesBlackjack(const Rules& rules) {
    const bool beforeAPeek = rules.surrender == Surrender::EarlyAny || rules.surrender == Surrender::EarlyTen;
    const bool early = dealerPeeks(rules) ? beforeAPeek : beforeAPeek || rules.surrender == Surrender::Early;
    return early && hasBlackjacks(rules) && rules.holeCard != HoleCard::Exposed;
}

bool isMatch(const Rules& rules) {
    return rules.betting && rules.houseBank == HouseBank::Average;
}

bool blackjackEndsRound(const Rules& rules) {
    return dealerPeeks(rules) || (rules.holeCard == HoleCard::Exposed && hasBlackjacks(rules));
}

bool blackjackSparesRaises(const Rules& rules) {
    return rules.dealerBlackjackTakes == BlackjackTakes::Original && hasBlackjacks(rules) && !blackjackEndsRound(rules);
}

bool hasSuitBonuses(const Rules& rules) {
    return rules.bonuses == Bonuses::Spanish;
}

bool asksAfterDouble(const Rules& rules) {
    return rules.doubleOn != DoubleOn::None && (rules.redoubles > 0 || rules.rescue);
}

std::vector<SideBet> sideBetsOnOffer(const Rules& rules) {
    std::vector<SideBet> bets = allSideBets();
    std::erase_if(bets, [&rules](SideBet bet) { return !rules.betting || !rules.sideBets[bet].offered; });
    return bets;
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
