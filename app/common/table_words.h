#pragma once

#include "game/presets.h"
#include "game/table_view.h"

#include <QString>
#include <QStringList>

// What both programs say about a table.

namespace holecard {

QString nameOf(PresetId preset);
/// One line on how it plays.
QString summaryOf(PresetId preset);

/// "Bets 5 to 500".
QString limitsText(const Rules& rules);
/// The name of the preset with these rules, if there is one.
QString tableName(const Rules& rules);
/// With the shorthand of rules that are no preset's, so that no two tables share one.
QString tableTitle(const Rules& rules);
/// The preset with this name in the language in use. Null if there is none.
const Preset* presetShownAs(const QString& typed);
/// Its name, whether the game is practice, its limits, its decks and any shorthand: the most important first.
QStringList tableCaption(const TableView& table);
inline constexpr QStringView captionSeparator = u" · ";

/// Every rule that makes a difference, in a few words each.
QString rulesInBrief(const Rules& rules);
/// How it differs from the usual game, but for its limits. Rules that would not fit are counted, as in "One deck · Late
/// surrender · +3".
QString whatIsSpecialAbout(const Rules& rules, qsizetype mostLetters);

/// "3 to 2".
QString payoutText(const Rules& rules);

} // namespace holecard
