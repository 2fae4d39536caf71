#include "game/presets.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

Rules changed(const QString& preset, const QString& changes) {
    return setupFor("", {.preset = preset, .set = changes}).rules;
}

TEST(Presets, TheDefaultIsTheVegasStrip) {
    const Rules spelledOut = changed(
        "party", "decks=6 penetration=75 soft_aces=true dealer_hits_soft_17=false hole_card=peek blackjack_pays=3:2 "
                 "ties=push double_on=any double_after_split=true max_hands=4 resplit_aces=false hit_split_aces=false "
                 "surrender=none insurance=true charlie=0 betting=true min_bet=5 max_bet=500 house_bank=unlimited");
    EXPECT_EQ(Rules(), spelledOut);
    EXPECT_EQ(presetNamed("vegas-strip")->rules, spelledOut);
}

TEST(Presets, EachDiffersOnlyAsTheManualSays) {
    const std::vector<std::array<const char*, 3>> manual{
        {"six-deck", "vegas-strip", "dealer_hits_soft_17=true"},
        {"atlantic-city", "vegas-strip", "decks=8 surrender=late"},
        {"downtown", "six-deck", "decks=2 penetration=65"},
        {"single-deck", "six-deck", "decks=1 penetration=50 blackjack_pays=6:5 double_after_split=false"},
        {"european", "vegas-strip", "hole_card=none double_on=9-11 max_hands=2"},
        {"simple", "vegas-strip",
         "decks=1 penetration=0 hole_card=no-peek blackjack_pays=none double_on=none max_hands=1 insurance=false "
         "betting=false"},
        {"aces-low", "simple", "soft_aces=false ties=player"},
        {"endless", "simple", "decks=infinite hole_card=peek blackjack_pays=1:1"},
        {"party", "simple", "betting=true min_bet=1 max_bet=1000000 house_bank=average"},
        {"spanish", "six-deck",
         "deck=spanish bonuses=spanish tied_blackjack=win player_21_wins=true double_any_cards=true rescue=true "
         "surrender=late resplit_aces=true hit_split_aces=true"},
        {"free-double", "six-deck", "free_bets=true dealer_22_pushes=true resplit_aces=true"},
        {"swap", "six-deck", "swap=true dealer_22_pushes=true blackjack_pays=1:1"},
        {"double-exposure", "vegas-strip",
         "decks=8 hole_card=exposed blackjack_pays=1:1 ties=dealer tied_blackjack=win double_on=9-11 max_hands=2 "
         "insurance=false"},
        {"london", "vegas-strip", "hole_card=none side_bets=pairs,poker"}};
    ASSERT_EQ(presets().size(), manual.size() + 1);
    for (const auto& [name, base, changes] : manual) {
        EXPECT_EQ(presetNamed(name)->rules, changed(base, changes)) << name;
    }
}

} // namespace
} // namespace holecard::test
