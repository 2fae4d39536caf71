#include "contests/tour.h"

#include "coach/chart_cache.h"
#include "game/betting.h"
#include "store/store.h"

#include <algorithm>

namespace holecard {
namespace {

QString stopSetting(const QString& subject, const TourStop& stop, const QString& person) {
    return "tour/" + subject + u'/' + QString::fromStdString(std::string(stop.preset().key)) + u'/' + person;
}

} // namespace

const Preset& TourStop::preset() const {
    return presetOf(room);
}

const std::vector<TourStop>& tourStops() {
    using enum Habit;
    static const std::vector<TourStop> stops{
        {.room = PresetId::Simple, .rounds = 8, .opponents = {Timid, CopiesTheDealer}},
        {.room = PresetId::VegasStrip, .rounds = 10, .opponents = {Timid, CopiesTheDealer, Steady}},
        {.room = PresetId::SixDeck, .rounds = 10, .opponents = {CopiesTheDealer, ChasesLosses, Timid}},
        {.room = PresetId::AtlanticCity, .rounds = 12, .opponents = {Bold, Steady, CopiesTheDealer}},
        {.room = PresetId::Downtown, .rounds = 12, .opponents = {Steady, ChasesLosses, Timid, Shadows}},
        {.room = PresetId::European, .rounds = 12, .opponents = {Bold, Steady, CopiesTheDealer, ChasesLosses}},
        {.room = PresetId::SingleDeck, .rounds = 14, .opponents = {Shadows, Bold, Timid, WatchesTheStandings}},
        {.room = PresetId::AcesLow, .rounds = 14, .opponents = {ChasesLosses, Steady, WatchesTheStandings, Bold}},
        {.room = PresetId::Endless,
         .rounds = 16,
         .opponents = {Bold, Shadows, Steady, WatchesTheStandings, ChasesLosses}},
        {.room = PresetId::Party,
         .rounds = 16,
         .opponents = {Steady, Bold, ChasesLosses, WatchesTheStandings, Shadows, Timid}},
        {.room = PresetId::London, .rounds = 12, .opponents = {Steady, CopiesTheDealer, Bold}},
        {.room = PresetId::FreeDouble, .rounds = 12, .opponents = {Timid, Bold, Steady, Shadows}},
        {.room = PresetId::DoubleExposure, .rounds = 14, .opponents = {CopiesTheDealer, Steady, ChasesLosses, Shadows}},
        {.room = PresetId::Spanish, .rounds = 14, .opponents = {ChasesLosses, Bold, WatchesTheStandings, Steady}},
        {.room = PresetId::Swap, .rounds = 14, .opponents = {Shadows, Steady, WatchesTheStandings, Bold}},
    };
    return stops;
}

ContestSetup setupAt(const TourStop& stop, const QString& person) {
    ContestSetup setup{.rules = withPlainBetting(stop.preset().rules), .rounds = stop.rounds};
    setup.rules.minBet = 10;
    setup.rules.charlie = stop.room == PresetId::Endless ? 5 : 0;
    for (const Habit habit : stop.opponents) {
        setup.entrants.push_back({.habit = habit});
    }
    setup.entrants.insert(setup.entrants.begin() + static_cast<std::ptrdiff_t>(stop.personsSeat()), {.name = person});
    return setup;
}

TourResult resultAt(const TourStop& stop, const Contest& event) {
    const TableView& table = event.view().table;
    TourResult result{.place = placeOf(table, stop.personsSeat()),
                      .slips = event.slipsOf(stop.personsSeat(), *chartFor(table.rules))};
    // In the last round the standings may well call for a play that the chart would never make.
    std::erase_if(result.slips, [&](const Slip& slip) { return slip.round + 1 == event.view().rounds; });
    // Going broke ends the event early, and earns nothing.
    if (table.roundsSettled == event.view().rounds) {
        result.stars = {
            .placed = result.place <= stop.lastPlaced(), .won = result.place == 1, .flawless = result.slips.empty()};
    }
    return result;
}

Stars savedStars(const Store& store, const TourStop& stop, const QString& person) {
    const QJsonObject json = store.jsonSetting(stopSetting("stars", stop, person));
    return {.placed = json["placed"].toBool(), .won = json["won"].toBool(), .flawless = json["flawless"].toBool()};
}

void addStars(Store& store, const TourStop& stop, const QString& person, Stars stars) {
    const Stars before = savedStars(store, stop, person);
    store.setJsonSetting(stopSetting("stars", stop, person), {{"placed", before.placed || stars.placed},
                                                              {"won", before.won || stars.won},
                                                              {"flawless", before.flawless || stars.flawless}});
}

QString eventSetting(const TourStop& stop, const QString& person) {
    return stopSetting("event", stop, person);
}

} // namespace holecard
