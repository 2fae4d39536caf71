#pragma once

#include <QString>

namespace holecard {

/// Reads a file saved as UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and ends every line with "\n".
/// Never reads much past `largestSize` bytes. Throws `InputError`.
QString readTextFile(const QString& path, qint64 largestSize);

} // namespace holecard
