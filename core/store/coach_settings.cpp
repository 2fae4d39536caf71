#include "store/coach_settings.h"

#include "store/store.h"

namespace holecard {
namespace {

constexpr const char* setting = "coach";

} // namespace

CoachSettings savedCoachSettings(const Store& store) {
    const QStringList words = store.setting(setting).split(u' ');
    const Standard unlessPerfect = words.contains("indices") ? Standard::Indices : Standard::Basic;
    return {.explains = words.contains("explain"),
            .warns = words.contains("warn"),
            .showsOdds = words.contains("odds"),
            .showsChart = words.contains("chart"),
            .standard = words.contains("perfect") ? Standard::Perfect : unlessPerfect};
}

void saveCoachSettings(Store& store, const CoachSettings& settings) {
    QStringList words{settings.explains ? "explain" : "",
                      settings.warns ? "warn" : "",
                      settings.showsOdds ? "odds" : "",
                      settings.showsChart ? "chart" : "",
                      settings.standard == Standard::Perfect ? "perfect" : "",
                      settings.standard == Standard::Indices ? "indices" : ""};
    words.removeAll("");
    store.setSetting(setting, words.join(u' '));
}

} // namespace holecard
