#include "common/chart_rule_words.h"

#include "common/chart_words.h"
#include "common/odds_words.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct ChartRuleWords {
    Q_DECLARE_TR_FUNCTIONS(ChartRuleWords)
};

/// From this up, the dealer's card is a weak one.
constexpr double oftenBusts = 0.33;

QString totalsText(const ChartRule& rule) {
    const auto [lowest, highest] = rule.numbers;
    if (lowest == highest) {
        return QString::number(lowest);
    }
    if (rule.toTheBottom && !rule.fromTheTop) {
        return ChartRuleWords::tr("%1 or more").arg(lowest);
    }
    if (rule.fromTheTop) {
        return ChartRuleWords::tr("%1 or less").arg(highest);
    }
    return (highest == lowest + 1 ? ChartRuleWords::tr("%1 or %2") : ChartRuleWords::tr("%1 to %2"))
        .arg(lowest)
        .arg(highest);
}

QString handsText(const ChartRule& rule) {
    if (isForSuits(rule.page)) {
        return labelOf({.part = rule.part, .numbers = rule.numbers, .page = rule.page});
    }
    switch (rule.part) {
    case ChartPart::Hard: break;
    case ChartPart::Soft: return ChartRuleWords::tr("soft %1").arg(totalsText(rule));
    case ChartPart::Pairs: return labelOf({.part = rule.part, .numbers = rule.numbers});
    case ChartPart::Long: return ChartRuleWords::tr("a long hand of %1").arg(totalsText(rule));
    }
    return totalsText(rule);
}

QString upCardsText(Range cards) {
    const auto [lowest, highest] = cards;
    if (lowest == highest) {
        return lowest == aceAsUpCard ? ChartRuleWords::tr("an ace") : QString::number(lowest);
    }
    if (lowest == 2 && highest == aceAsUpCard) {
        return ChartRuleWords::tr("any card");
    }
    return (highest == lowest + 1 ? ChartRuleWords::tr("%1 or %2") : ChartRuleWords::tr("%1 to %2"))
        .arg(QString::number(lowest), highest == aceAsUpCard ? ChartRuleWords::tr("ace") : QString::number(highest));
}

QString dealersText(const ChartRule& rule) {
    if (!rule.dealerIsSoft) {
        return upCardsText(rule.upCards);
    }
    return (*rule.dealerIsSoft ? ChartRuleWords::tr("the dealer's soft %1") : ChartRuleWords::tr("the dealer's %1"))
        .arg(totalsText({.numbers = rule.upCards}));
}

QString patternFor(Action action, ChartPage page) {
    if (isForDoubled(page) && action != Action::Stand) {
        return action == Action::Double ? ChartRuleWords::tr("Redouble %1 against %2")
                                        : ChartRuleWords::tr("Rescue %1 against %2");
    }
    switch (action) {
    case Action::Decline: return ChartRuleWords::tr("Play on with %1 against %2");
    case Action::Hit: return ChartRuleWords::tr("Hit %1 against %2");
    case Action::Double: return ChartRuleWords::tr("Double %1 against %2");
    case Action::Split: return ChartRuleWords::tr("Split %1 against %2");
    case Action::Surrender: return ChartRuleWords::tr("Surrender %1 against %2");
    case Action::Stand:
    // No cell of a chart has these.
    case Action::Deal:
    case Action::Insure:
    case Action::Swap:
    case Action::Keep: break;
    }
    return ChartRuleWords::tr("Stand on %1 against %2");
}

QString provisoFor(Action barred) {
    if (barred == Action::Double) {
        return ChartRuleWords::tr("%1 when you cannot double");
    }
    if (barred == Action::Split) {
        return ChartRuleWords::tr("%1 when you cannot split");
    }
    return barred == Action::Surrender ? ChartRuleWords::tr("%1 when you cannot surrender")
                                       : ChartRuleWords::tr("%1 when you cannot hit");
}

QString timesInTen(double chance) {
    const QStringList times{ChartRuleWords::tr("once in ten times"),  ChartRuleWords::tr("two times in ten"),
                            ChartRuleWords::tr("three times in ten"), ChartRuleWords::tr("four times in ten"),
                            ChartRuleWords::tr("five times in ten"),  ChartRuleWords::tr("six times in ten")};
    // It lies between two of the tenths, and is what every strong card comes to.
    if (chance > 0.22 && chance < 0.28) {
        return ChartRuleWords::tr("one time in four");
    }
    const int tenths = qRound(10 * chance);
    return tenths >= 1 && tenths <= times.size() ? times[tenths - 1]
                                                 : ChartRuleWords::tr("%1 of the time").arg(percentText(chance));
}

QString reasonToHit(const Advice& advice) {
    if (advice.rule.dealerIsSoft && advice.rule.dealerBusts == 0) {
        return ChartRuleWords::tr("the dealer already has enough to beat you");
    }
    if (advice.rule.page == ChartPage::Free && advice.bustChance > 0) {
        return ChartRuleWords::tr("a bust costs a free hand nothing");
    }
    if (advice.hasBonuses && advice.rule.page != ChartPage::Main && advice.bustChance > 0) {
        return ChartRuleWords::tr("a 21 would pay a bonus, which is worth the risk");
    }
    if (advice.rule.part == ChartPart::Long) {
        return ChartRuleWords::tr("any card that does not bust you wins the hand");
    }
    if (advice.bustChance == 0) {
        return ChartRuleWords::tr("no card can bust you");
    }
    if (advice.total.value >= lowestStandingTotal) {
        return ChartRuleWords::tr("standing loses even more often");
    }
    return advice.rule.dealerBusts < oftenBusts
               ? ChartRuleWords::tr("standing wins only if the dealer busts, which happens about %1")
                     .arg(timesInTen(advice.rule.dealerBusts))
               : ChartRuleWords::tr("another card busts you only about %1").arg(timesInTen(advice.bustChance));
}

QString reasonToStand(const Advice& advice) {
    if (advice.values.ranked().size() == 1) {
        return ChartRuleWords::tr("there is no other choice");
    }
    if (advice.rule.dealerIsSoft && advice.values.of(Action::Stand) >= 1 - roundingSlack) {
        return ChartRuleWords::tr("you have already beaten the dealer");
    }
    if (advice.total.value < lowestStandingTotal && advice.rule.dealerBusts >= oftenBusts) {
        return ChartRuleWords::tr("the dealer busts about %1").arg(timesInTen(advice.rule.dealerBusts));
    }
    if (advice.values.of(Action::Split)) {
        return ChartRuleWords::tr("this hand is worth more than the two that a split would make");
    }
    return advice.bustChance > 0.5 ? ChartRuleWords::tr("most cards would bust you")
                                   : ChartRuleWords::tr("another card is more likely to hurt than to help");
}

QString reasonFor(const Advice& advice) {
    const Action action = advice.rule.action;
    if (advice.isFree) {
        return ChartRuleWords::tr("the house pays for it, so you can win more at no extra risk");
    }
    if (action == Action::Decline || (action == Action::Stand && isForDoubled(advice.rule.page))) {
        return ChartRuleWords::tr("playing on loses less than half the bet on average");
    }
    if (action == Action::Double) {
        return advice.total.soft && advice.rule.dealerBusts >= oftenBusts
                   ? ChartRuleWords::tr("you cannot bust, and the dealer busts about %1")
                         .arg(timesInTen(advice.rule.dealerBusts))
                   : ChartRuleWords::tr("with one more card you win more often than you lose");
    }
    if (action == Action::Split) {
        return (advice.values.of(action) > 0 ? ChartRuleWords::tr("two new hands gain more than one hand of %1")
                                             : ChartRuleWords::tr("two new hands lose less than one hand of %1"))
            .arg(advice.total.value);
    }
    if (action == Action::Surrender) {
        return ChartRuleWords::tr("playing on loses more than half the bet on average");
    }
    return action == Action::Hit ? reasonToHit(advice) : reasonToStand(advice);
}

/// The reason to hit or to stand would be no answer to these.
QString reasonAgainst(const Advice& advice, std::optional<Action> chosen) {
    if (advice.rule.action != Action::Hit && advice.rule.action != Action::Stand) {
        return {};
    }
    if (chosen == Action::Double) {
        return ChartRuleWords::tr("doubling for just one card does worse here");
    }
    if (chosen == Action::Split) {
        return ChartRuleWords::tr("two hands would do worse than this one");
    }
    return chosen == Action::Surrender ? ChartRuleWords::tr("playing on loses less than half the bet on average")
                                       : QString();
}

} // namespace

QString textOf(const ChartRule& rule) {
    const QString text =
        patternFor(rule.action, rule.page).arg(qualified(handsText(rule), rule.page), dealersText(rule));
    return rule.barred ? provisoFor(*rule.barred).arg(text) : text;
}

QString ruleWithReason(const Advice& advice, std::optional<Action> chosen) {
    if (advice.isAboutASwap()) {
        return advice.basic == Action::Swap
                   ? ChartRuleWords::tr("Swap: the two hands are worth more together that way.")
                   : ChartRuleWords::tr("Keep: a swap would not make the two hands worth more.");
    }
    if (advice.cell) {
        const QString against = reasonAgainst(advice, chosen);
        return ChartRuleWords::tr("%1: %2.", "a rule, and its reason")
            .arg(textOf(advice.rule), against.isEmpty() ? reasonFor(advice) : against);
    }
    return (advice.evenMoney
                ? ChartRuleWords::tr("Decline even money: to break even it needs a dealer blackjack one time "
                                     "in three, and the chance is %1.")
                : ChartRuleWords::tr("Decline insurance: to break even it needs a dealer blackjack one time in "
                                     "three, and the chance is %1."))
        .arg(percentText(advice.tenChance, 1));
}

} // namespace holecard
