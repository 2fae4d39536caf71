#include "desktop/sound/recordings.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace holecard {

QStringList takesOf(Sound sound) {
    switch (sound) {
    case Sound::Card: return {"card-1.wav", "card-2.wav", "card-3.wav"};
    case Sound::Flip: return {"flip.wav"};
    case Sound::Sweep: return {"sweep.wav"};
    case Sound::Chip: return {"chip-1.wav", "chip-2.wav", "chip-3.wav"};
    case Sound::Chips: return {"chips.wav"};
    case Sound::Shuffle: return {"shuffle.wav"};
    case Sound::Win: return {"win.wav"};
    case Sound::Blackjack: return {"blackjack.wav"};
    case Sound::Push: return {"push.wav"};
    case Sound::Lose: return {"lose.wav"};
    }
    return {};
}

Samples recording(const QString& take, int volume) {
    // Our own files: 16-bit samples, after the plain header.
    constexpr qsizetype headerBytes = 44;
    QFile file(":/sounds/" + take);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // Squared, so that equal steps sound about equal.
    const double gain = std::pow(std::clamp(volume, 0, fullVolume) / double{fullVolume}, 2);
    Samples samples;
    for (qsizetype at = headerBytes; at + 1 < bytes.size(); at += 2) {
        samples.push_back(static_cast<std::int16_t>(gain * qFromLittleEndian<qint16>(bytes.constData() + at)));
    }
    return samples;
}

} // namespace holecard
