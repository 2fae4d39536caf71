#pragma once

#include "game/action.h"
#include "game/table_view.h"

#include <QString>

namespace holecard {

// The one place that says what each action is called.

/// What gives an action another name than its usual one.
struct Naming {
    bool doubled = false;
    bool free = false;
    bool beforeThePeek = false;
};

QString nameOf(Action action, Naming naming = {});
/// For the hand whose turn it is, such as "Free Double" or "Rescue".
QString nameOf(Action action, const TableView& table);
Naming namingAt(const TableView& table, Action action);
/// As the subject of a sentence: "Hitting".
QString doingOf(Action action);
/// Its key at the table and in the terminal, and its letter on a chart, in every language. A space for `Deal`.
QChar letterOf(Action action);

} // namespace holecard
