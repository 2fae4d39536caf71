#include "common/coach_words.h"

#include "common/chart_words.h"
#include "common/counting_words.h"
#include "common/odds_words.h"
#include "common/punctuation.h"
#include "common/round_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace holecard {
namespace {

struct CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)
};

/// Above this the dealer's up card is a weak one.
constexpr double oftenBusts = 0.33;

/// As the subject of a sentence.
QString doingOf(const Advice& advice, Action action) {
    switch (action) {
    case Action::Hit: return CoachWords::tr("Hitting");
    case Action::Stand: return CoachWords::tr("Standing");
    case Action::Double: return CoachWords::tr("Doubling");
    case Action::Split: return CoachWords::tr("Splitting");
    case Action::Surrender: return CoachWords::tr("Surrendering");
    case Action::Insure: return advice.evenMoney ? CoachWords::tr("Taking even money") : CoachWords::tr("Insuring");
    case Action::Decline: return CoachWords::tr("Declining");
    case Action::Deal: break;
    }
    return {};
}

/// "0.80 of your 10".
QString shareText(const Advice& advice, double value) {
    const double amount = value * unitOf(advice);
    const QString size = amount < 0.005 ? CoachWords::tr("less than %1").arg(amountText(0.01)) : amountText(amount);
    if (advice.bet.isZero()) {
        return CoachWords::tr("%1 of a win").arg(size);
    }
    return value > 1 ? CoachWords::tr("%1 on a bet of %2").arg(size, chipsText(advice.bet))
                     : CoachWords::tr("%1 of your %2").arg(size, chipsText(advice.bet));
}

QString comparison(const Advice& advice, Action best, std::optional<Action> rival) {
    const auto& ranked = advice.values.ranked();
    const auto other = std::ranges::find_if(
        ranked, [&](const ActionValue& each) { return rival ? each.action == *rival : each.action != best; });
    if (other == ranked.end()) {
        return CoachWords::tr("there is no other choice");
    }
    return CoachWords::tr("it averages %1, against %2 for %3")
        .arg(signedAmountText(advice.values.of(best).value_or(0) * unitOf(advice)),
             signedAmountText(other->value * unitOf(advice)), orderOf(other->action));
}

/// These two are empty where no one chance tells the story.
QString reasonToDraw(const Advice& advice) {
    if (advice.bustChance == 0) {
        return CoachWords::tr("no card can bust you");
    }
    if (advice.total.value < lowestStandingTotal && advice.dealer.bust < oftenBusts) {
        return CoachWords::tr("the dealer busts only %1 of the time").arg(percentText(advice.dealer.bust));
    }
    return advice.bustChance < advice.dealer.bust
               ? CoachWords::tr("only %1 of the cards bust you").arg(percentText(advice.bustChance))
               : QString();
}

QString reasonNotToDraw(const Advice& advice) {
    if (advice.total.value < lowestStandingTotal && advice.dealer.bust >= oftenBusts) {
        return CoachWords::tr("the dealer busts %1 of the time").arg(percentText(advice.dealer.bust));
    }
    return advice.bustChance > 0.5
               ? CoachWords::tr("%1 of the cards would bust you").arg(percentText(advice.bustChance))
               : QString();
}

/// The chances of a bust say only whether to draw, so they are no answer to a player who split or surrendered.
QString reasonFor(const Advice& advice, Action best, std::optional<Action> rival) {
    if (!advice.cell && !advice.evenMoney) {
        return CoachWords::tr("insurance needs a dealer blackjack one time in three, and the chance is %1")
            .arg(percentText(advice.tenChance, 1));
    }
    QString reason;
    if (best == Action::Hit && rival.value_or(Action::Stand) == Action::Stand) {
        reason = reasonToDraw(advice);
    } else if (best == Action::Stand && rival != Action::Split && rival != Action::Surrender) {
        reason = reasonNotToDraw(advice);
    }
    return reason.isEmpty() ? comparison(advice, best, rival) : reason;
}

QString adviceText(const Advice& advice, Standard standard, std::optional<Action> rival, Tense tense = Tense::Present) {
    if (standard == Standard::Indices && advice.indexPlay) {
        return CoachWords::tr("Your play at a count of %1 is %2: the index is “%3”.")
            .arg(countText(advice.count), orderOf(advice.indexed), ruleOf(*advice.indexPlay));
    }
    const Action best = advice.advised(Standard::Perfect);
    if (best == advice.basic) {
        return (tense == Tense::Present ? CoachWords::tr("%1 is best: %2.") : CoachWords::tr("%1 was best: %2."))
            .arg(advice.cell ? orderOf(best) : doingOf(advice, best), reasonFor(advice, best, rival));
    }
    const QString text =
        standard != Standard::Perfect
            ? CoachWords::tr("Basic strategy says %1. With the cards left, %2 is better by %3.")
            : CoachWords::tr("With the cards left, %2 is best. Basic strategy says %1, which costs %3.");
    return text.arg(orderOf(advice.basic), orderOf(best),
                    shareText(advice, advice.costOf(advice.basic, Standard::Perfect)));
}

QString verdictOn(const Advice& advice, Action chosen, Standard standard, Tense tense) {
    const double cost = advice.costOf(chosen, standard);
    if (cost > roundingSlack) {
        return CoachWords::tr("%1 cost %2. %3")
            .arg(doingOf(advice, chosen), shareText(advice, cost), adviceText(advice, standard, chosen, tense));
    }
    if (standard == Standard::Indices && advice.indexPlay) {
        return chosen == advice.indexed ? QString()
                                        : CoachWords::tr("%1 With the cards left, %2 was no worse.")
                                              .arg(adviceText(advice, standard, chosen), orderOf(chosen));
    }
    if (chosen == advice.basic) {
        return {};
    }
    const double gain = -advice.costOf(chosen, Standard::Basic);
    return gain > roundingSlack
               ? CoachWords::tr("Basic strategy says %1, but with the cards left your %2 was better by %3.")
                     .arg(orderOf(advice.basic), orderOf(chosen), shareText(advice, gain))
               : CoachWords::tr("Basic strategy says %1, though with the cards left it makes no difference.")
                     .arg(orderOf(advice.basic));
}

QString placed(const Advice& advice, const QString& text, Tense tense) {
    return tense == Tense::Present || text.isEmpty()
               ? text
               : CoachWords::tr("Your last play (%1): %2").arg(titleOf(advice), text);
}

} // namespace

QString titleOf(const Advice& advice) {
    if (advice.cell) {
        return nameOf(*advice.cell);
    }
    return advice.evenMoney ? CoachWords::tr("Even money") : CoachWords::tr("Insurance");
}

QString orderOf(Action action) {
    if (action == Action::Insure || action == Action::Decline) {
        return action == Action::Insure ? CoachWords::tr("Yes") : CoachWords::tr("No");
    }
    return nameOf(action);
}

QString nameOf(Standard standard) {
    switch (standard) {
    case Standard::Basic: return CoachWords::tr("Basic strategy");
    case Standard::Perfect: return CoachWords::tr("Perfect play");
    case Standard::Indices: break;
    }
    return CoachWords::tr("My index plays");
}

double unitOf(const Advice& advice) {
    return advice.bet.isZero() ? 1 : advice.bet.inChips();
}

QString hintText(const Advice& advice, Standard standard) {
    return adviceText(advice, standard, std::nullopt);
}

QString verdictText(const Advice& advice, Action chosen, Standard standard, Tense tense) {
    return placed(advice, verdictOn(advice, chosen, standard, tense), tense);
}

QString praiseText(const Advice& advice, Standard standard, Tense tense) {
    return placed(advice, CoachWords::tr("Right. %1").arg(adviceText(advice, standard, std::nullopt, tense)), tense);
}

QString warningText(const Advice& advice, Action chosen, Standard standard) {
    if (!advice.isMiss(chosen, standard)) {
        return {};
    }
    const double cost = advice.costOf(chosen, standard);
    const QString hint = adviceText(advice, standard, chosen);
    const QString why =
        cost > roundingSlack
            ? CoachWords::tr("%1 would cost %2. %3").arg(doingOf(advice, chosen), shareText(advice, cost), hint)
            : hint;
    return sentences({why, CoachWords::tr("Choose %1 again to go ahead.").arg(orderOf(chosen))});
}

} // namespace holecard
