#pragma once

#include <QStringList>

// Words joined as the language in use joins them.

namespace holecard {

/// "2, 3, 4".
QString listed(const QStringList& items);
/// "+1 for 2, 3; −1 for A".
QString clauses(const QStringList& parts);
/// Each part brings its own stop. Empty ones are left out.
QString sentences(const QStringList& parts);
/// A name such as "Hit", as it is written inside a sentence.
QString inMidSentence(const QString& name);
/// For a heading, since most languages write months and days in lower case.
QString capitalised(const QString& text);

} // namespace holecard
