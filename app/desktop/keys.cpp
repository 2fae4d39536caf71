#include "desktop/keys.h"

#include <QKeySequence>

namespace holecard {

Qt::Key keyFor(Action action) {
    switch (action) {
    case Action::Hit: return Qt::Key_H;
    case Action::Stand: return Qt::Key_S;
    case Action::Double: return Qt::Key_D;
    case Action::Split: return Qt::Key_P;
    case Action::Surrender: return Qt::Key_R;
    case Action::Insure: return Qt::Key_Y;
    case Action::Decline: return Qt::Key_N;
    case Action::Deal: break;
    }
    return Qt::Key_Space;
}

std::optional<Action> actionFor(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        return Action::Deal;
    }
    for (const Action action : allActions) {
        if (key == keyFor(action)) {
            return action;
        }
    }
    return std::nullopt;
}

bool isHintKey(int key) {
    return key == keys::hint || key == Qt::Key_Slash;
}

QString keyLabel(Qt::Key key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace holecard
