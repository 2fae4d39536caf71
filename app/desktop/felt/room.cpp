#include "desktop/felt/room.h"

#include "desktop/look/theme.h"

#include <algorithm>

namespace holecard {
namespace {

constexpr QColor brass = theme::gold;
constexpr QColor chrome(0xd5, 0xdf, 0xe6);
constexpr QColor copper(0xe8, 0x9f, 0x6b);

constexpr QColor warmLight(0xff, 0xd2, 0xa8);
constexpr QColor coolLight(0xc4, 0xe0, 0xff);
constexpr QColor pinkLight(0xff, 0xa6, 0xe0);

constexpr Lamp overhead;
constexpr Lamp lowShade{.at = {0.5, 0.44}, .reach = 0.62};
constexpr Lamp floodlight{.at = {0.5, 0.3}, .reach = 0.95};
constexpr Lamp fromTheLeft{.at = {0.3, 0.24}, .reach = 0.92};
constexpr Lamp fromTheRight{.at = {0.7, 0.24}, .reach = 0.92};

Cloth clothOf(QRgb lit, QRgb middle, QRgb shade, const QColor& print = theme::paleGold) {
    return {.lit = lit, .middle = middle, .shade = shade, .print = print};
}

Cloth clothOf(Felt felt) {
    return Appearance{.felt = felt}.cloth();
}

// None is lit so brightly that its print would fall below a contrast of 4.5 to 1.
Room ownRoomOf(PresetId preset) {
    using enum RailFinish;
    switch (preset) {
    case PresetId::VegasStrip: return {clothOf(Felt::Green), overhead, warmLight, 0x422116, Leather, brass};
    case PresetId::SixDeck: return {clothOf(Felt::Blue), floodlight, coolLight, 0x23252b, Leather, chrome};
    case PresetId::AtlanticCity:
        return {
            clothOf(0x0f6d78, 0x0b515d, 0x052a33, theme::cream), fromTheRight, coolLight, 0x1a2b4a, Leather, chrome};
    case PresetId::Downtown: return {clothOf(Felt::Burgundy), lowShade, warmLight, 0x26201e, Leather, brass};
    case PresetId::SingleDeck:
        return {clothOf(0x7d5226, 0x5a3819, 0x2b190a), lowShade, warmLight, 0x4f1d14, Wood, copper};
    case PresetId::European: return {clothOf(0x39418f, 0x282c6b, 0x121436), overhead, warmLight, 0x5a2a17, Wood, brass};
    case PresetId::Simple:
        return {clothOf(0x456e33, 0x345627, 0x1b3116, theme::cream), fromTheLeft, warmLight, 0x8a5d2e, Wood, copper};
    case PresetId::AcesLow: return {clothOf(Felt::Slate), lowShade, coolLight, 0x59151b, Leather, chrome};
    case PresetId::Endless:
        return {clothOf(0x1d3f66, 0x112540, 0x050c1a, coolLight), lowShade, coolLight, 0x171a24, Wood, coolLight};
    case PresetId::Party:
        return {clothOf(0x8a2f80, 0x5c2168, 0x280f3b), fromTheLeft, pinkLight, 0x2c1838, Leather, brass};
    case PresetId::Spanish:
        return {clothOf(0x97391d, 0x6e2613, 0x361108), fromTheRight, warmLight, 0x3a2214, Wood, brass};
    case PresetId::FreeDouble:
        return {clothOf(0x5a6414, 0x414a0e, 0x1f2406), floodlight, warmLight, 0x2b2a1c, Leather, brass};
    case PresetId::Swap:
        return {clothOf(0x5a3aa3, 0x3e277a, 0x1c113d), floodlight, coolLight, 0x1f1c2e, Leather, chrome};
    case PresetId::DoubleExposure:
        return {clothOf(0x55504b, 0x3a3632, 0x171513, theme::cream), fromTheLeft, coolLight, 0x7a2418, Leather, chrome};
    case PresetId::London:
        return {clothOf(0x1a5c45, 0x0f402f, 0x051f16), lowShade, warmLight, 0x5e1a1c, Leather, brass};
    }
    return {};
}

Room houseRoom() {
    return {clothOf(0x1c6b58, 0x124e41, 0x072a23), overhead, warmLight, 0x4d3019, RailFinish::Wood, brass};
}

} // namespace

std::optional<PresetId> presetOf(const Rules& rules) {
    const Preset* preset = presetWith(rules);
    return preset != nullptr ? std::optional(preset->id) : std::nullopt;
}

Room roomOf(std::optional<PresetId> preset, const Appearance& look) {
    Room room = preset ? ownRoomOf(*preset) : houseRoom();
    const std::string_view key = preset ? presetOf(*preset).key : "house";
    room.emblem = QString::fromUtf8(key.data(), static_cast<qsizetype>(key.size()));
    if (look.felt != Felt::TablesOwn || look.highContrast) {
        room.cloth = look.cloth();
    }
    return room;
}

} // namespace holecard
