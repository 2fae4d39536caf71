#pragma once

#include "formats/typed_text.h"
#include "strategy/counting.h"

#include <QJsonObject>
#include <QString>

// The readers throw `InputError`.

namespace holecard {

/// Of ten tags that come without their ranks. The terminal and saved games begin with the ace, the window with the two.
enum class TagOrder : std::uint8_t { AceFirst, AceLast };

/// A published system's name, ten tags in that order, or tags with their ranks: "2-6:+1 T,A:-1" or "+1 for 2, 3".
/// Warns of ten tags that are a published system in the other order.
Tags readTags(const QString& typed, TagOrder order, const Warn& warn);
/// `readTags` for what `codeOf` wrote.
Tags parseTags(const QString& text);

/// Ten tags from the ace to the ten, or "red-7".
QString codeOf(const Tags& tags);
/// "2:+1 3:+1 … T:-1 A:-1", which reads the same in either order and in every language.
QString labelledCodeOf(const Tags& tags);
QJsonObject toJson(const Tags& tags);

/// Empty unless they are a published system's.
QString publishedNameOf(const Tags& tags);

} // namespace holecard
