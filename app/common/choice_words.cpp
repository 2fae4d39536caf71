#include "common/choice_words.h"

#include "common/punctuation.h"
#include "common/round_words.h"

#include <QCoreApplication>

namespace holecard {
namespace {

struct ChoiceWords {
    Q_DECLARE_TR_FUNCTIONS(ChoiceWords)
};

/// Empty unless the action goes by another name just now.
QString explanationUnderAnotherName(Action action, Naming naming) {
    if (naming.doubled && (action == Action::Double || action == Action::Surrender)) {
        return action == Action::Double ? ChoiceWords::tr("Double the whole stake again, for one more card.")
                                        : ChoiceWords::tr("Give up this doubled hand, and get half its chips back.");
    }
    if (naming.free) {
        return ChoiceWords::tr("The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.");
    }
    return naming.beforeThePeek && action == Action::Decline
               ? ChoiceWords::tr("Keep this hand. You cannot surrender it later.")
               : QString();
}

} // namespace

QString choiceQuestion(const TableView& table) {
    if (table.phase == Phase::Surrender || table.phase == Phase::Swap) {
        return table.phase == Phase::Swap ? ChoiceWords::tr("Swap the second cards?")
                                          : ChoiceWords::tr("Surrender before the peek?");
    }
    QStringList choices;
    for (const Action action : table.legal) {
        choices << nameOf(action, table);
    }
    if (choices.size() < 2) {
        return listed(choices);
    }
    const QString last = choices.takeLast();
    return ChoiceWords::tr("%1 or %2?", "all the choices but one, and the last").arg(listed(choices), last);
}

QString explanationOf(Action action, const TableView& table) {
    if (QString other = explanationUnderAnotherName(action, namingAt(table, action)); !other.isEmpty()) {
        return other;
    }
    const bool betting = table.rules.betting;
    const bool evenMoney = table.offer && table.offer->evenMoney;
    switch (action) {
    case Action::Deal:
        return betting ? ChoiceWords::tr("Play a round for the bets that are down.") : ChoiceWords::tr("Play a round.");
    case Action::Hit: return ChoiceWords::tr("Take another card. Over 21 loses.");
    case Action::Stand: return ChoiceWords::tr("Keep this hand, and take no more cards.");
    case Action::Double:
        return betting ? ChoiceWords::tr("Double the bet, and take exactly one more card.")
                       : ChoiceWords::tr("Take exactly one more card.");
    case Action::Split:
        return betting ? ChoiceWords::tr("Play a pair as two hands, with a second bet.")
                       : ChoiceWords::tr("Play a pair as two hands.");
    case Action::Surrender:
        return betting ? ChoiceWords::tr("Give up this hand, and get half the bet back.")
                       : ChoiceWords::tr("Give up this hand.");
    case Action::Insure:
        return evenMoney ? ChoiceWords::tr("Win as much as the bet now, whatever the dealer has.")
                         : ChoiceWords::tr("A side bet that pays 2 to 1 if the dealer has blackjack.");
    case Action::Decline:
        return evenMoney ? ChoiceWords::tr("Keep the full payout, but only push if the dealer has blackjack.")
                         : ChoiceWords::tr("Play on without the side bet.");
    case Action::Swap: return ChoiceWords::tr("Exchange the second cards. A 21 made this way is not a blackjack.");
    case Action::Keep: return ChoiceWords::tr("Play both hands as they were dealt.");
    }
    return {};
}

} // namespace holecard
