#pragma once

#include <QtGlobal>

#include <cstdint>
#include <functional>
#include <span>

namespace holecard {

/// The system's sound output, through SDL, for as long as this lives. Opening it may take a while. Where there is no
/// device or no library it does nothing.
class AudioDevice {
public:
    /// Fills its argument with the next samples, in the recordings' format. It is called on the library's thread.
    using Source = std::function<void(std::span<std::int16_t>)>;

    explicit AudioDevice(Source source);
    ~AudioDevice();
    Q_DISABLE_COPY_MOVE(AudioDevice)

private:
    Source m_source;
    bool m_isStarted = false;
    std::uint32_t m_id = 0;
};

} // namespace holecard
