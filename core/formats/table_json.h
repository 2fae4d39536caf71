#pragma once

#include "formats/card_text.h"
#include "game/refusal.h"
#include "game/table_view.h"

#include <QJsonObject>
#include <QString>
#include <QStringList>

// The words that scripts rely on. They are never translated, and never change.

namespace holecard {

QString codeOf(Action action);
QString codeOf(Outcome outcome);
QString codeOf(Phase phase);
QString codeOf(RefusalReason reason);
QString codeOf(SideBet bet);
/// The lines that are paid, with "+" between them, or "lose".
QString codeOfHits(SideBet bet, const Hits& hits);
Hits hitsNamed(SideBet bet, const QString& code);

/// Cards or actions, with a space between them.
template <typename Item>
QString spacedCodes(const std::vector<Item>& items) {
    QStringList codes;
    for (const Item& item : items) {
        codes << codeOf(item);
    }
    return codes.join(u' ');
}

/// The other way round. None for an unknown word.
std::optional<Action> actionNamed(const QString& code);
std::optional<Outcome> outcomeNamed(const QString& code);

QJsonObject toJson(const TableView& table);

} // namespace holecard
