#pragma once

#include <QImage>
#include <QStringList>

namespace holecard {

/// Starts decoding pictures on another thread, before it is known at what size they are wanted.
void readAhead(const QStringList& paths);
/// A picture at its full size, ready to be scaled. What was read ahead is given once, and then forgotten.
QImage originalOf(const QString& path);

} // namespace holecard
