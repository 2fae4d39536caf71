#pragma once

#include "desktop/sound/sound.h"

#include <QByteArray>
#include <QStringList>

namespace holecard {

/// The names of its WAV files. A sound that is heard often has several, to be played in turn.
QStringList takesOf(Sound sound);

/// A whole WAV file, at a volume from 0 to `fullVolume`.
QByteArray recording(const QString& take, int volume);

} // namespace holecard
