#include "common/table_words.h"

#include "common/punctuation.h"
#include "common/side_bet_words.h"
#include "formats/rule_effects.h"
#include "formats/rule_entries.h"
#include "formats/rule_keys.h"
#include "formats/shorthand.h"
#include "formats/table_json.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace holecard {
namespace {

struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)
};

QString decksText(const Rules& rules) {
    if (!rules.decks) {
        return TableWords::tr("Infinite decks");
    }
    return *rules.decks == 1 ? TableWords::tr("One deck") : TableWords::tr("%n decks", nullptr, *rules.decks);
}

QStringList shoesRules(const Rules& rules) {
    if (!rules.decks) {
        return {decksText(rules)};
    }
    return {decksText(rules), rules.penetration == 0 ? TableWords::tr("Shuffled after each round")
                                                     : TableWords::tr("Shuffled after %1%").arg(rules.penetration)};
}

QStringList dealersRules(const Rules& rules) {
    QStringList parts;
    if (rules.softAces) {
        parts << (rules.dealerHitsSoft17 ? TableWords::tr("Dealer hits soft 17")
                                         : TableWords::tr("Dealer stands on soft 17"));
    } else {
        parts << TableWords::tr("Aces count 1");
    }
    if (rules.holeCard == HoleCard::None) {
        parts << TableWords::tr("No hole card");
    } else if (rules.holeCard == HoleCard::Exposed) {
        parts << TableWords::tr("Both cards face up");
    } else if (hasBlackjacks(rules)) {
        parts << (dealerPeeks(rules) ? TableWords::tr("Dealer peeks") : TableWords::tr("No peek"));
    }
    parts << (hasBlackjacks(rules) ? TableWords::tr("Blackjack pays %1").arg(payoutText(rules))
                                   : TableWords::tr("No blackjacks"));
    if (rules.ties != Ties::Push) {
        parts << (rules.ties == Ties::Player ? TableWords::tr("Players win ties") : TableWords::tr("Dealer wins ties"));
    }
    return parts;
}

QString doublingRule(const Rules& rules) {
    if (const std::optional<Range> totals = doublingTotals(rules)) {
        return TableWords::tr("Double on %1 to %2").arg(totals->lowest).arg(totals->highest);
    }
    return rules.doubleOn == DoubleOn::None ? TableWords::tr("No doubling") : TableWords::tr("Double on any two cards");
}

QStringList splittingRules(const Rules& rules) {
    if (rules.maxHands == 1) {
        return {TableWords::tr("No splitting")};
    }
    QStringList parts{TableWords::tr("Split to %n hands", nullptr, rules.maxHands)};
    if (rules.doubleOn != DoubleOn::None) {
        parts << (rules.doubleAfterSplit ? TableWords::tr("Double after a split")
                                         : TableWords::tr("No double after a split"));
    }
    if (rules.resplitAces && rules.maxHands > 2) {
        parts << TableWords::tr("Resplit aces");
    }
    if (rules.hitSplitAces) {
        parts << TableWords::tr("Hit split aces");
    }
    return parts;
}

QString surrenderRule(const Rules& rules) {
    if (rules.surrender == Surrender::EarlyTen && rules.holeCard != HoleCard::Exposed) {
        return TableWords::tr("Early surrender not against an ace");
    }
    if (!surrenderEscapesBlackjack(rules)) {
        return TableWords::tr("Late surrender");
    }
    return rules.surrender == Surrender::EarlyAny ? TableWords::tr("Early surrender against any card")
                                                  : TableWords::tr("Early surrender");
}

QStringList rulesOfOtherGames(const Rules& rules) {
    QStringList parts;
    const auto add = [&](const QString& key, const QString& words) {
        if (ruleValue(rules, key) != ruleValue({}, key) && ruleMatters(key, rules)) {
            parts << words;
        }
    };
    add("deck", TableWords::tr("No tens"));
    add("burn_cards", rules.burnCards == 1 ? TableWords::tr("Burn one card")
                                           : TableWords::tr("Burn %n cards", nullptr, rules.burnCards));
    add("dealer_blackjack_takes", TableWords::tr("Opening bets only"));
    add("tied_blackjack", TableWords::tr("Blackjack always wins"));
    add("player_21_wins", TableWords::tr("21 always wins"));
    add("bonuses", TableWords::tr("Bonuses for 21"));
    add("double_any_cards", TableWords::tr("Double after a hit"));
    add("redoubles", rules.redoubles == 1 ? TableWords::tr("Redouble once") : TableWords::tr("Redouble twice"));
    add("rescue", TableWords::tr("Rescue a double"));
    add("dealer_22_pushes", TableWords::tr("Dealer's 22 pushes"));
    add("free_bets", TableWords::tr("Free doubles and splits"));
    add("swap", TableWords::tr("Swap second cards"));
    QStringList names;
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        names << nameOf(bet);
    }
    add("side_bets", TableWords::tr("Side bets: %1").arg(listed(names)));
    for (const SideBet bet : sideBetsOnOffer(rules)) {
        const QString key = codeOf(bet) + "_pays";
        add(key, TableWords::tr("%1 pays: %2").arg(nameOf(bet), textOfCode(ruleValue(rules, key)).replace(u',', u'/')));
    }
    add("max_side_bet", TableWords::tr("Largest side bet: %1").arg(rules.maxSideBet));
    return parts;
}

QStringList playersRules(const Rules& rules) {
    QStringList parts = QStringList(doublingRule(rules)) + splittingRules(rules);
    if (rules.surrender != Surrender::None) {
        parts << surrenderRule(rules);
    }
    if (!rules.insurance && ruleMatters("insurance", rules)) {
        parts << TableWords::tr("No insurance");
    }
    if (rules.charlie > 0) {
        parts << TableWords::tr("%1-card Charlie").arg(rules.charlie);
    }
    parts << limitsText(rules);
    if (isMatch(rules)) {
        parts << TableWords::tr("A match");
    }
    return parts;
}

} // namespace

QString nameOf(PresetId preset) {
    switch (preset) {
    case PresetId::VegasStrip: return TableWords::tr("Vegas Strip");
    case PresetId::SixDeck: return TableWords::tr("Six Deck");
    case PresetId::AtlanticCity: return TableWords::tr("Atlantic City");
    case PresetId::Downtown: return TableWords::tr("Downtown");
    case PresetId::SingleDeck: return TableWords::tr("Single Deck");
    case PresetId::European: return TableWords::tr("European");
    case PresetId::Simple: return TableWords::tr("Simple");
    case PresetId::AcesLow: return TableWords::tr("Aces Low");
    case PresetId::Endless: return TableWords::tr("Endless");
    case PresetId::Party: return TableWords::tr("Party");
    case PresetId::Spanish: return TableWords::tr("Spanish");
    case PresetId::FreeDouble: return TableWords::tr("Free Double");
    case PresetId::Swap: return TableWords::tr("Swap");
    case PresetId::DoubleExposure: return TableWords::tr("Double Exposure");
    case PresetId::London: return TableWords::tr("London");
    }
    return {};
}

QString summaryOf(PresetId preset) {
    switch (preset) {
    case PresetId::VegasStrip: return TableWords::tr("The classic game: six decks, and blackjack pays 3 to 2");
    case PresetId::SixDeck: return TableWords::tr("As on the Strip, but the dealer hits a soft 17");
    case PresetId::AtlanticCity: return TableWords::tr("Eight decks, and you may surrender a poor hand");
    case PresetId::Downtown: return TableWords::tr("Two decks, and the dealer hits a soft 17");
    case PresetId::SingleDeck: return TableWords::tr("One deck, but blackjack pays only 6 to 5");
    case PresetId::European: return TableWords::tr("No hole card, and you double only on 9 to 11");
    case PresetId::Simple: return TableWords::tr("Just hit or stand, with no chips: closest to 21 wins");
    case PresetId::AcesLow: return TableWords::tr("No chips; an ace is always 1, and you win ties");
    case PresetId::Endless: return TableWords::tr("No chips and no shuffling: any card can always come");
    case PresetId::Party: return TableWords::tr("A match for chips: break the dealer's bank to win");
    case PresetId::Spanish: return TableWords::tr("No tens, but 21 always wins and may pay a bonus");
    case PresetId::FreeDouble: return TableWords::tr("The house pays for doubles and splits; 22 pushes");
    case PresetId::Swap: return TableWords::tr("Two hands, and you may swap their second cards");
    case PresetId::DoubleExposure: return TableWords::tr("Both the dealer's cards are face up, but ties lose");
    case PresetId::London: return TableWords::tr("No hole card, and side bets on pairs and poker hands");
    }
    return {};
}

QString limitsText(const Rules& rules) {
    if (!rules.betting) {
        return TableWords::tr("No bets");
    }
    if (rules.minBet == rules.maxBet) {
        return TableWords::tr("Bets of %L1").arg(rules.minBet);
    }
    return rules.maxBet == betRange.highest ? TableWords::tr("Bets %L1 and up").arg(rules.minBet)
                                            : TableWords::tr("Bets %L1 to %L2").arg(rules.minBet).arg(rules.maxBet);
}

QString tableName(const Rules& rules) {
    const Preset* preset = presetWith(rules);
    return preset != nullptr ? nameOf(preset->id) : TableWords::tr("House rules");
}

QString tableTitle(const Rules& rules) {
    return presetWith(rules) != nullptr ? tableName(rules)
                                        : tableName(rules) + captionSeparator.toString() + shorthandOf(rules);
}

const Preset* presetShownAs(const QString& typed) {
    const QString name = plainText(typed);
    const auto found =
        std::ranges::find(presets(), name, [](const Preset& preset) { return plainText(nameOf(preset.id)); });
    return found == presets().end() ? nullptr : &*found;
}

QStringList tableCaption(const TableView& table) {
    const Rules& rules = table.rules;
    QStringList parts{tableName(rules)};
    if (table.practice) {
        parts << TableWords::tr("Practice");
    }
    parts << limitsText(rules) << decksText(rules);
    if (presetWith(rules) == nullptr) {
        parts << shorthandOf(rules);
    }
    return parts;
}

QString rulesInBrief(const Rules& rules) {
    return (shoesRules(rules) + dealersRules(rules) + playersRules(rules) + rulesOfOtherGames(rules))
        .join(captionSeparator);
}

QString whatIsSpecialAbout(const Rules& rules, qsizetype mostLetters) {
    const QString separator = captionSeparator.toString();
    QStringList usual = rulesInBrief(Rules()).split(separator);
    usual.removeAll(limitsText(Rules()));
    QStringList special = rulesInBrief(rules).split(separator);
    special.removeAll(limitsText(rules));
    special.removeIf([&usual](const QString& rule) { return usual.contains(rule); });
    if (special.isEmpty()) {
        special = usual;
    }
    const qsizetype all = special.size();
    while (special.size() > 1 && special.join(separator).size() > mostLetters) {
        special.removeLast();
    }
    if (special.size() < all) {
        special << QString("+%1").arg(all - special.size());
    }
    return special.join(separator);
}

QString payoutText(const Rules& rules) {
    const Ratio payout = blackjackPayout(rules);
    return TableWords::tr("%1 to %2", "odds").arg(payout.numerator).arg(payout.denominator);
}

} // namespace holecard
