#include "game/presets.h"

#include <algorithm>
#include <array>

namespace holecard {
namespace {

constexpr Rules simple{.decks = 1,
                       .penetration = 0,
                       .holeCard = HoleCard::NoPeek,
                       .blackjackPays = BlackjackPays::None,
                       .doubleOn = DoubleOn::None,
                       .maxHands = 1,
                       .insurance = false,
                       .betting = false};

constexpr Rules acesLow() {
    Rules rules = simple;
    rules.softAces = false;
    rules.ties = Ties::Player;
    return rules;
}

constexpr Rules endless() {
    Rules rules = simple;
    rules.decks = std::optional<int>();
    rules.holeCard = HoleCard::Peek;
    rules.blackjackPays = BlackjackPays::OneToOne;
    return rules;
}

constexpr Rules party() {
    Rules rules = simple;
    rules.betting = true;
    rules.minBet = betRange.lowest;
    rules.maxBet = betRange.highest;
    rules.houseBank = HouseBank::Average;
    return rules;
}

constexpr Preset casino(PresetId id, std::string_view key, const Rules& rules) {
    return {.id = id, .key = key, .family = PresetFamily::Classic, .rules = rules};
}

constexpr Preset home(PresetId id, std::string_view key, const Rules& rules) {
    return {.id = id, .key = key, .family = PresetFamily::Home, .rules = rules};
}

constexpr Preset variant(PresetId id, std::string_view key, const Rules& rules) {
    return {.id = id, .key = key, .family = PresetFamily::Variant, .rules = rules};
}

constexpr std::array allPresets{
    casino(PresetId::VegasStrip, "vegas-strip", {}),
    casino(PresetId::SixDeck, "six-deck", {.dealerHitsSoft17 = true}),
    casino(PresetId::AtlanticCity, "atlantic-city", {.decks = 8, .surrender = Surrender::Late}),
    casino(PresetId::Downtown, "downtown", {.decks = 2, .penetration = 65, .dealerHitsSoft17 = true}),
    casino(PresetId::SingleDeck, "single-deck",
           {.decks = 1,
            .penetration = 50,
            .dealerHitsSoft17 = true,
            .blackjackPays = BlackjackPays::SixToFive,
            .doubleAfterSplit = false}),
    casino(PresetId::European, "european",
           {.holeCard = HoleCard::None, .doubleOn = DoubleOn::NineToEleven, .maxHands = 2}),
    home(PresetId::Simple, "simple", simple),
    home(PresetId::AcesLow, "aces-low", acesLow()),
    home(PresetId::Endless, "endless", endless()),
    home(PresetId::Party, "party", party()),
    variant(PresetId::Spanish, "spanish",
            {.dealerHitsSoft17 = true,
             .resplitAces = true,
             .hitSplitAces = true,
             .surrender = Surrender::Late,
             .deck = Deck::Spanish,
             .tiedBlackjack = TiedBlackjack::Win,
             .player21Wins = true,
             .bonuses = Bonuses::Spanish,
             .doubleAnyCards = true,
             .rescue = true}),
    variant(PresetId::FreeDouble, "free-double",
            {.dealerHitsSoft17 = true, .resplitAces = true, .dealer22Pushes = true, .freeBets = true}),
    variant(PresetId::Swap, "swap",
            {.dealerHitsSoft17 = true, .blackjackPays = BlackjackPays::OneToOne, .dealer22Pushes = true, .swap = true}),
    variant(PresetId::DoubleExposure, "double-exposure",
            {.decks = 8,
             .holeCard = HoleCard::Exposed,
             .blackjackPays = BlackjackPays::OneToOne,
             .ties = Ties::Dealer,
             .doubleOn = DoubleOn::NineToEleven,
             .maxHands = 2,
             .insurance = false,
             .tiedBlackjack = TiedBlackjack::Win}),
    variant(PresetId::London, "london", {.holeCard = HoleCard::None, .sideBets = {SideBet::Pairs, SideBet::Poker}}),
};

template <typename Value>
const Preset* findPreset(Value Preset::* field, const Value& value) {
    const auto found = std::ranges::find(presets(), value, field);
    return found == presets().end() ? nullptr : &*found;
}

} // namespace

std::span<const Preset> presets() {
    return allPresets;
}

const Preset* presetNamed(std::string_view key) {
    return findPreset(&Preset::key, key);
}

const Preset* presetWith(const Rules& rules) {
    return findPreset(&Preset::rules, rules);
}

const Preset& presetOf(PresetId id) {
    return allPresets.at(static_cast<std::size_t>(id));
}

} // namespace holecard
