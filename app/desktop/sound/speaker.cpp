#include "desktop/sound/speaker.h"

#include "desktop/sound/recordings.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>
#endif

namespace holecard {

QList<Speaker::Player> Speaker::systemPlayers() {
#ifdef Q_OS_WIN
    return {};
#elif defined(Q_OS_MACOS)
    return {{"/usr/bin/afplay"}};
#else
    return {{"paplay", "--client-name=Holecard", "--latency-msec=40"}, {"pw-play"}, {"aplay", "--quiet"}};
#endif
}

Speaker::Speaker(QList<Player> players) : m_players(std::move(players)) {
    m_voices.setMaxThreadCount(4);
}

Speaker::~Speaker() {
    m_closing = true;
    m_voices.waitForDone();
#ifdef Q_OS_WIN
    PlaySoundW(nullptr, nullptr, 0);
#endif
}

void Speaker::play(Sound sound, int volume) {
    if (volume > 0) {
        const QStringList takes = takesOf(sound);
        const QString& take = takes.at(m_timesPlayed[sound]++ % takes.size());
        m_voices.tryStart([this, take, volume] { playNow(recording(take, volume)); });
    }
}

void Speaker::playNow(const QByteArray& wave) {
#ifdef Q_OS_WIN
    if (m_players.isEmpty()) {
        // Windows plays one sound at a time, and reads it from our memory as it goes.
        const std::scoped_lock lock(m_mutex);
        PlaySoundW(nullptr, nullptr, 0);
        m_playing = wave;
        PlaySoundW(reinterpret_cast<LPCWSTR>(m_playing.constData()), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
        return;
    }
#endif
    QTemporaryFile file(QDir::temp().filePath("holecard-XXXXXX.wav"));
    if (!file.open() || file.write(wave) != wave.size() || !file.flush()) {
        return;
    }
    const qsizetype favourite = m_favourite;
    for (qsizetype tried = 0; tried < m_players.size(); ++tried) {
        const qsizetype index = (favourite + tried) % m_players.size();
        if (playsWith(m_players.at(index), file.fileName())) {
            m_favourite = index;
            return;
        }
    }
}

bool Speaker::playsWith(const Player& player, const QString& path) const {
    const QString program = QStandardPaths::findExecutable(player.first());
    if (program.isEmpty() || m_closing) {
        return false;
    }
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, player.mid(1) << path);
    // Longer than any sound: a player that waits for its device may wait for ever.
    const QDeadlineTimer patience(4000);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(100)) {
        if (m_closing || patience.hasExpired()) {
            process.kill();
        }
    }
    return process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit &&
           process.exitCode() == 0;
}

} // namespace holecard
