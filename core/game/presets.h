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
};

struct Preset {
    PresetId id = PresetId::VegasStrip;
    /// Its name in rule files and after `--rules`.
    std::string_view key;
    bool homeGame = false;
    Rules rules;
};

/// The casino tables, then the home games.
std::span<const Preset> presets();

/// Null if there is none.
const Preset* presetNamed(std::string_view key);
const Preset* presetWith(const Rules& rules);

} // namespace holecard
