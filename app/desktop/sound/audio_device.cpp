#include "desktop/sound/audio_device.h"

#include "desktop/sound/recordings.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <utility>

#ifdef HOLECARD_SHARED_SDL
// Linking the system's SDL would load some forty libraries at every launch. Null if it is not installed.
#define LATE(function) reinterpret_cast<decltype(&(function))>(QLibrary::resolve("SDL2-2.0", 0, #function))
#else
#define LATE(function) function
#endif

namespace holecard {
namespace {

/// 23 ms, which is soon enough for a card and long enough for a busy machine.
constexpr int samplesInABuffer = 1024;

void fillFromSource(void* source, Uint8* bytes, int size) {
    (*static_cast<AudioDevice::Source*>(source))(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

} // namespace

AudioDevice::AudioDevice(Source source) : m_source(std::move(source)) {
#ifdef HOLECARD_SHARED_SDL
    if (LATE(SDL_SetHint) == nullptr) {
        return;
    }
#endif
    // SDL would swallow Ctrl+C and the system's request to end.
    LATE(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    LATE(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Holecard");
    m_isStarted = LATE(SDL_InitSubSystem)(SDL_INIT_AUDIO) == 0;
    if (m_isStarted) {
        const SDL_AudioSpec format{.freq = samplesPerSecond,
                                   .format = AUDIO_S16SYS,
                                   .channels = 1,
                                   .samples = samplesInABuffer,
                                   .callback = fillFromSource,
                                   .userdata = &m_source};
        m_id = LATE(SDL_OpenAudioDevice)(nullptr, 0, &format, nullptr, 0);
        LATE(SDL_PauseAudioDevice)(m_id, 0);
    }
}

AudioDevice::~AudioDevice() {
    if (m_isStarted) {
        LATE(SDL_CloseAudioDevice)(m_id);
        LATE(SDL_QuitSubSystem)(SDL_INIT_AUDIO);
        // What SDL keeps for a thread that is not its own.
        LATE(SDL_TLSCleanup)();
    }
}

} // namespace holecard
