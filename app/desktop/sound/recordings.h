#pragma once

#include "desktop/sound/sound.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace holecard {

/// Of one channel.
using Samples = std::vector<std::int16_t>;
inline constexpr int samplesPerSecond = 44'100;

/// The names of its WAV files. A sound that is heard often has several, to be played in turn.
QStringList takesOf(Sound sound);

/// At a volume from 0 to `fullVolume`.
Samples recording(const QString& take, int volume);

} // namespace holecard
