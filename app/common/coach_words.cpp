#include "common/coach_words.h"

#include "common/chart_rule_words.h"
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

QString doingOf(const Advice& advice, Action action) {
    return action == Action::Insure && advice.evenMoney ? CoachWords::tr("Taking even money")
                                                        : holecard::doingOf(action);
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

/// Beside the next best.
QString figuresText(const Advice& advice, Action best) {
    const auto& ranked = advice.values.ranked();
    const auto other = std::ranges::find_if(ranked, [best](const ActionValue& each) { return each.action != best; });
    if (other == ranked.end()) {
        return {};
    }
    return CoachWords::tr("On average: %1 %2, %3 %4.")
        .arg(orderOf(advice, best), signedAmountText(advice.values.of(best).value_or(0) * unitOf(advice)),
             orderOf(advice, other->action), signedAmountText(other->value * unitOf(advice)));
}

bool goesByAnIndex(const Advice& advice, Standard standard) {
    return standard == Standard::Indices && advice.indexPlay;
}

/// What to do and why, with no figures unless the cards left disagree with the chart.
QString adviceText(const Advice& advice, Standard standard, std::optional<Action> chosen = {}) {
    if (standard == Standard::Indices && advice.indexPlay) {
        return CoachWords::tr("Your play at a count of %1 is %2: the index is “%3”.")
            .arg(countText(advice.count), orderOf(advice, advice.indexed), ruleOf(*advice.indexPlay));
    }
    const Action best = advice.advised(Standard::Perfect);
    if (best == advice.basic) {
        return ruleWithReason(advice, chosen);
    }
    const QString gain = shareText(advice, advice.costOf(advice.basic, Standard::Perfect));
    if (standard == Standard::Perfect) {
        return CoachWords::tr("With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.")
            .arg(orderOf(advice, best), orderOf(advice, advice.basic), gain);
    }
    // The rule's reason is not given, since just now it does not hold.
    return CoachWords::tr("Basic strategy says: %1. With the cards left, %2 is better by %3 on average.")
        .arg(advice.cell && !advice.isAboutASwap() ? textOf(advice.rule) : orderOf(advice, advice.basic),
             orderOf(advice, best), gain);
}

QString costText(const Advice& advice, Action chosen, Standard standard) {
    return sentences({adviceText(advice, standard, chosen),
                      CoachWords::tr("%1 costs %2 on average.")
                          .arg(doingOf(advice, chosen), shareText(advice, advice.costOf(chosen, standard)))});
}

QString verdictOn(const Advice& advice, Action chosen, Standard standard) {
    if (advice.isCostly(chosen, standard)) {
        return costText(advice, chosen, standard);
    }
    if (goesByAnIndex(advice, standard)) {
        return chosen == advice.indexed ? QString()
                                        : CoachWords::tr("%1 With the cards left, %2 was no worse.")
                                              .arg(adviceText(advice, standard, chosen), orderOf(advice, chosen));
    }
    if (chosen == advice.basic) {
        return {};
    }
    const double gain = -advice.costOf(chosen, Standard::Basic);
    return gain > roundingSlack
               ? CoachWords::tr("Basic strategy says %1, but with the cards left your %2 was better by %3 on average.")
                     .arg(orderOf(advice, advice.basic), orderOf(advice, chosen), shareText(advice, gain))
               : CoachWords::tr("Basic strategy says %1, though with the cards left it makes no difference.")
                     .arg(orderOf(advice, advice.basic));
}

QString placed(const Advice& advice, const QString& text, const Occasion& occasion) {
    if (text.isEmpty() || (!occasion.hasPassed && occasion.player.isEmpty())) {
        return text;
    }
    return occasion.player.isEmpty()
               ? CoachWords::tr("Your last play (%1): %2").arg(titleOf(advice), text)
               : CoachWords::tr("%1's last play (%2): %3").arg(occasion.player, titleOf(advice), text);
}

} // namespace

QString titleOf(const Advice& advice) {
    if (advice.cell) {
        return nameOf(*advice.cell);
    }
    return advice.evenMoney ? CoachWords::tr("Even money") : CoachWords::tr("Insurance");
}

QString orderOf(const Advice& advice, Action action) {
    if (!advice.cell) {
        return action == Action::Insure ? CoachWords::tr("Yes") : CoachWords::tr("No");
    }
    return nameIn(advice.cell, action);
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
    const bool saysEnough = goesByAnIndex(advice, standard) || advice.advised(Standard::Perfect) != advice.basic;
    return sentences({adviceText(advice, standard), saysEnough ? QString() : figuresText(advice, advice.basic)});
}

QString verdictText(const Advice& advice, Action chosen, Standard standard, const Occasion& occasion) {
    return placed(advice, verdictOn(advice, chosen, standard), occasion);
}

QString missText(const Advice& advice, Action chosen, Standard standard) {
    return sentences({CoachWords::tr("%1, and you chose %2.").arg(titleOf(advice), orderOf(advice, chosen)),
                      goesByAnIndex(advice, standard) ? adviceText(advice, standard) : ruleWithReason(advice, chosen)});
}

QString praiseText(const Advice& advice, Standard standard, const Occasion& occasion) {
    return placed(advice, CoachWords::tr("Right. %1").arg(adviceText(advice, standard)), occasion);
}

QString warningText(const Advice& advice, Action chosen, Standard standard) {
    return advice.isCostly(chosen, standard)
               ? sentences({costText(advice, chosen, standard),
                            CoachWords::tr("Choose %1 again to go ahead.").arg(orderOf(advice, chosen))})
               : QString();
}

} // namespace holecard
