#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <QJsonObject>
#include <QString>

// The words that scripts rely on. They are never translated, and never change.

namespace holecard {

QString codeOf(Action action);
QString codeOf(Outcome outcome);
QString codeOf(Phase phase);
QString codeOf(RefusalReason reason);

QJsonObject toJson(const TableView& table);

} // namespace holecard
