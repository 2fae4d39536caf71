#pragma once

#include "desktop/sound/sound.h"

#include <QList>
#include <QStringList>
#include <QThreadPool>

#include <atomic>
#include <map>
#include <mutex>

namespace holecard {

/// Plays sounds with the system's own player, off the window's thread. Where nothing can play them there is silence.
/// Qt Multimedia would be one more library to ship, and a fault in it would take the game down.
class Speaker {
public:
    /// A program and its options, to be followed by the name of a WAV file.
    using Player = QStringList;

    /// In the order that they are tried. Windows has a function for it, and needs none.
    static QList<Player> systemPlayers();

    explicit Speaker(QList<Player> players = systemPlayers());
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Never waits. A sound that cannot start at once is dropped.
    void play(Sound sound, int volume);

private:
    void playNow(const QByteArray& wave);
    [[nodiscard]] bool playsWith(const Player& player, const QString& path) const;

    QList<Player> m_players;
    /// The last that worked, which is tried first.
    std::atomic<qsizetype> m_favourite = 0;
    std::atomic<bool> m_closing = false;
    std::map<Sound, qsizetype> m_timesPlayed;
#ifdef Q_OS_WIN
    std::mutex m_mutex;
    QByteArray m_playing;
#endif
    QThreadPool m_voices;
};

} // namespace holecard
