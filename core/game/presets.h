#pragma once

#include "game/rules.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace holecard {

enum class PresetId : std::uint8_t {
    VegasStrip,
    SixDeck,
    AtlanticCity,
    Downtown,
    SingleDeck,
    European,
    Simple,
    AcesLow,
    Endless,
    Party,
    Spanish,
    FreeDouble,
    Swap,
    DoubleExposure,
    London,
};

enum class PresetFamily : std::uint8_t { Classic, Home, Variant };

struct Preset {
    PresetId id = PresetId::VegasStrip;
    /// Its name in rule files and after `--rules`.
    std::string_view key;
    PresetFamily family = PresetFamily::Classic;
    Rules rules;
};

/// Family by family.
std::span<const Preset> presets();

/// Null if there is none.
const Preset* presetNamed(std::string_view key);
const Preset* presetWith(const Rules& rules);
const Preset& presetOf(PresetId id);

} // namespace holecard
