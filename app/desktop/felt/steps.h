#pragma once

#include "desktop/felt/moment.h"
#include "desktop/sound/sound.h"
#include "game/event.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace holecard {

/// A movement that the difference between two moments does not show.
enum class Flourish : std::uint8_t { None, Peek, Shuffle, Cheer, Spread };

/// One movement on the felt, from wherever the last one ended.
struct Step {
    Moment target;
    std::chrono::milliseconds duration{};
    Flourish flourish = Flourish::None;
    /// The hand whose second card moves over to a new one.
    std::optional<HandPosition> split;
    /// The seat whose second cards change places.
    std::optional<std::size_t> swap;
    /// It tells the player something, so no input may act until it is over. Others only tidy up.
    bool mustBeSeen = true;
    /// Heard as it starts.
    std::optional<Sound> sound;
    /// What the player knows once it is over.
    std::optional<Event> reveals;
};

/// Whether a person was paid for a blackjack at this seat, and came out of the round ahead.
bool deservesCheer(const TableView& view, std::size_t seat);

/// How the felt plays an event, starting from `before`.
std::vector<Step> stepsFor(const Event& event, const Moment& before);

} // namespace holecard
