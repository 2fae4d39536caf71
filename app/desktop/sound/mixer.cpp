#include "desktop/sound/mixer.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace holecard {

void Mixer::add(Samples samples) {
    if (m_voices.size() == mostVoices) {
        m_voices.pop_front();
    }
    m_voices.push_back({.samples = std::move(samples)});
}

void Mixer::fill(std::span<std::int16_t> output) {
    using Limits = std::numeric_limits<std::int16_t>;
    for (std::int16_t& sample : output) {
        int sum = 0;
        for (Voice& voice : m_voices) {
            sum += voice.played < voice.samples.size() ? voice.samples[voice.played++] : 0;
        }
        sample = static_cast<std::int16_t>(std::clamp<int>(sum, Limits::min(), Limits::max()));
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.played == voice.samples.size(); });
}

} // namespace holecard
