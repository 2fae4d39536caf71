#pragma once

#include "game/refusal.h"
#include "game/table_view.h"

#include <QString>

#include <ostream>

// How GoogleTest shows our values when a test fails.

QT_BEGIN_NAMESPACE
void PrintTo(const QString& text, std::ostream* out);
QT_END_NAMESPACE

namespace holecard {

void PrintTo(Money amount, std::ostream* out);
void PrintTo(Card card, std::ostream* out);
void PrintTo(Action action, std::ostream* out);
void PrintTo(Outcome outcome, std::ostream* out);
void PrintTo(RefusalReason reason, std::ostream* out);
void PrintTo(const Rules& rules, std::ostream* out);
void PrintTo(const TableView& view, std::ostream* out);

} // namespace holecard
