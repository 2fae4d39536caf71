#pragma once

#include <QImage>
#include <QStringList>

namespace holecard {

/// Starts decoding pictures in turn on another thread, before it is known at what sizes they are wanted.
void readAhead(const QStringList& paths);
void forgetWhatWasReadAhead();
/// A picture at its full size, ready to be scaled.
QImage originalOf(const QString& path);

} // namespace holecard
