#pragma once

#include "desktop/sound/recordings.h"

#include <deque>
#include <span>

namespace holecard {

/// Adds up the sounds that are heard at once.
class Mixer {
public:
    static constexpr std::size_t mostVoices = 4;

    /// The oldest sound gives way if there are too many.
    void add(Samples samples);
    /// With the next of what is heard, or with silence.
    void fill(std::span<std::int16_t> output);
    [[nodiscard]] bool isSilent() const { return m_voices.empty(); }

private:
    struct Voice {
        Samples samples;
        std::size_t played = 0;
    };

    std::deque<Voice> m_voices;
};

} // namespace holecard
