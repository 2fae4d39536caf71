#pragma once

#include "desktop/sound/sound.h"

#include <QtGlobal>

#include <future>
#include <map>
#include <memory>

namespace holecard {

/// Plays sounds. A thread of its own opens the device for the first of them, and lets it go after a while of silence.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Never waits.
    void play(Sound sound, int volume);

private:
    class Output;

    /// Shared with the thread, which a device that hangs may keep for longer than the game will wait.
    std::shared_ptr<Output> m_output;
    std::future<void> m_threadEnded;
    std::map<Sound, qsizetype> m_timesPlayed;
};

} // namespace holecard
