#pragma once

#include "contests/contest.h"
#include "game/presets.h"

#include <vector>

namespace holecard {

class Store;

/// One tournament of the Tour.
struct TourStop {
    /// No two share one, so progress is saved under its preset's key.
    PresetId room = PresetId::VegasStrip;
    int rounds = 0;
    std::vector<Habit> opponents;

    [[nodiscard]] const Preset& preset() const;
    /// The person has the middle seat.
    [[nodiscard]] std::size_t personsSeat() const { return opponents.size() / 2; }
    /// The lowest place that earns a star.
    [[nodiscard]] int lastPlaced() const { return opponents.size() < 5 ? 2 : 3; }
};

/// The classic tables from the easiest to the hardest, and then the other games. None is locked.
const std::vector<TourStop>& tourStops();

/// The opponents are yet to be named.
ContestSetup setupAt(const TourStop& stop, const QString& person);

struct Stars {
    bool placed = false;
    bool won = false;
    bool flawless = false;

    [[nodiscard]] int count() const {
        return static_cast<int>(placed) + static_cast<int>(won) + static_cast<int>(flawless);
    }

    friend bool operator==(const Stars&, const Stars&) = default;
};

struct TourResult {
    int place = 0;
    std::vector<Slip> slips;
    Stars stars;
};

/// Of an event that is over. It takes a moment.
TourResult resultAt(const TourStop& stop, const Contest& event);

Stars savedStars(const Store& store, const TourStop& stop, const QString& person);
/// A star that was earned before stays.
void addStars(Store& store, const TourStop& stop, const QString& person, Stars stars);
/// The key of the setting that holds that person's unfinished event.
QString eventSetting(const TourStop& stop, const QString& person);

} // namespace holecard
