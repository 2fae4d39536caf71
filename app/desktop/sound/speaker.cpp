#include "desktop/sound/speaker.h"

#include "desktop/sound/audio_device.h"
#include "desktop/sound/mixer.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace holecard {

class Speaker::Output {
public:
    void add(Samples samples) {
        const std::scoped_lock lock(m_mutex);
        m_mixer.add(std::move(samples));
        m_changed.notify_one();
    }

    void close() {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
        m_changed.notify_one();
    }

    void run() {
        while (waitForSound()) {
            const AudioDevice device([this](std::span<std::int16_t> output) {
                const std::scoped_lock lock(m_mutex);
                m_mixer.fill(output);
            });
            waitForSilence();
        }
    }

private:
    bool waitForSound() {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_isClosing || !m_mixer.isSilent(); });
        return !m_isClosing;
    }

    void waitForSilence() {
        // Longer than any sound. An open device keeps the processor and the loudspeaker awake.
        constexpr std::chrono::seconds silence(4);
        std::unique_lock lock(m_mutex);
        while (!m_isClosing && m_changed.wait_for(lock, silence) == std::cv_status::no_timeout) {
        }
        // Without a device, nothing has taken them.
        m_mixer = {};
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Mixer m_mixer;
    bool m_isClosing = false;
};

Speaker::Speaker() : m_output(std::make_shared<Output>()) {}

Speaker::~Speaker() {
    m_output->close();
    if (m_threadEnded.valid()) {
        m_threadEnded.wait_for(std::chrono::seconds(2));
    }
}

void Speaker::play(Sound sound, int volume) {
    if (volume <= 0) {
        return;
    }
    const QStringList takes = takesOf(sound);
    m_output->add(recording(takes.at(m_timesPlayed[sound]++ % takes.size()), volume));
    if (!m_threadEnded.valid()) {
        std::packaged_task<void()> task([output = m_output] { output->run(); });
        m_threadEnded = task.get_future();
        std::thread(std::move(task)).detach();
    }
}

} // namespace holecard
