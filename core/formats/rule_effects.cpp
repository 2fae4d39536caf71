#include "formats/rule_effects.h"

#include "game/legality.h"

#include <QHash>

namespace holecard {

bool ruleMatters(const QString& key, const Rules& rules) {
    const bool doubles = isEverAllowed(rules, Action::Double);
    const bool splits = isEverAllowed(rules, Action::Split);
    if (const std::optional<SideBet> bet = sideBetNamed(key.section("_pays", 0, 0).toStdString())) {
        return rules.betting && rules.sideBets[*bet].offered;
    }
    return QHash<QString, bool>{
        {"penetration", rules.decks.has_value()},
        {"burn_cards", rules.decks.has_value()},
        {"dealer_hits_soft_17", rules.softAces},
        {"blackjack_pays", rules.softAces},
        {"tied_blackjack", hasBlackjacks(rules)},
        {"dealer_blackjack_takes", hasBlackjacks(rules) && !blackjackEndsRound(rules) && (doubles || splits)},
        {"insurance", rules.betting && hasBlackjacks(rules) && rules.holeCard != HoleCard::Exposed},
        {"double_after_split", doubles && splits},
        {"double_any_cards", doubles},
        {"redoubles", doubles},
        {"rescue", doubles},
        {"free_bets", doubles || splits},
        {"resplit_aces", rules.maxHands > 2},
        {"hit_split_aces", splits},
        {"min_bet", rules.betting},
        {"max_bet", rules.betting},
        {"house_bank", rules.betting},
        {"side_bets", rules.betting},
        {"max_side_bet", !sideBetsOnOffer(rules).empty()},
    }
        .value(key, true);
}

} // namespace holecard
