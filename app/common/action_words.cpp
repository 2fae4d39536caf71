#include "common/action_words.h"

#include "game/legality.h"

#include <QCoreApplication>

namespace holecard {
namespace {

class ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)

public:
    struct Entry {
        QChar letter;
        QString name;
        QString doing;
    };

    static Entry of(Action action) {
        switch (action) {
        case Action::Deal: break;
        case Action::Hit: return {u'H', tr("Hit"), tr("Hitting")};
        case Action::Stand: return {u'S', tr("Stand"), tr("Standing")};
        case Action::Double: return {u'D', tr("Double"), tr("Doubling")};
        case Action::Split: return {u'P', tr("Split"), tr("Splitting")};
        case Action::Surrender: return {u'R', tr("Surrender", "action"), tr("Surrendering")};
        case Action::Insure: return {u'Y', tr("Insure"), tr("Insuring")};
        case Action::Decline: return {u'N', tr("Decline"), tr("Declining")};
        case Action::Swap: return {u'W', tr("Swap", "action"), tr("Swapping")};
        case Action::Keep: return {u'K', tr("Keep", "action: do not swap"), tr("Keeping")};
        }
        return {u' ', tr("Deal"), {}};
    }
};

} // namespace

QString nameOf(Action action, Naming naming) {
    if (naming.doubled && (action == Action::Double || action == Action::Surrender)) {
        return action == Action::Double ? ActionWords::tr("Redouble") : ActionWords::tr("Rescue");
    }
    if (naming.free) {
        return action == Action::Double ? ActionWords::tr("Free Double") : ActionWords::tr("Free Split");
    }
    return naming.beforeThePeek && action == Action::Decline ? ActionWords::tr("Play On")
                                                             : ActionWords::of(action).name;
}

QString nameOf(Action action, const TableView& table) {
    return nameOf(action, namingAt(table, action));
}

Naming namingAt(const TableView& table, Action action) {
    if (!table.turn || table.dealer.cards.empty()) {
        return {};
    }
    const SeatView& seat = table.seats.at(table.turn->seat);
    const HandView& hand = seat.hands.at(table.turn->hand);
    return {.doubled = hand.doubled && (action == Action::Double ? table.rules.redoubles > 0 : table.rules.rescue),
            .free = table.allows(action) &&
                    isFree(table.rules, stateOf(table.rules, seat, hand, table.dealer.cards.front().rank), action),
            .beforeThePeek = table.phase == Phase::Surrender};
}

QString doingOf(Action action) {
    return ActionWords::of(action).doing;
}

QChar letterOf(Action action) {
    return ActionWords::of(action).letter;
}

} // namespace holecard
