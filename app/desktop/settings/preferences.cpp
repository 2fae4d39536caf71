#include "desktop/settings/preferences.h"

#include "desktop/sound/sound.h"
#include "store/store.h"

#include <algorithm>
#include <span>
#include <utility>

namespace holecard {
namespace {

constexpr std::array<std::pair<const char*, bool Appearance::*>, 4> switches{
    {{"look/four-colour", &Appearance::fourColour},
     {"look/large-index", &Appearance::largeIndex},
     {"look/high-contrast", &Appearance::highContrast},
     {"look/reduced-motion", &Appearance::reducedMotion}}};

template <typename Choice>
Choice choiceNamed(const QString& key, std::span<const char* const> keys) {
    const auto found = std::ranges::find_if(keys, [&](const char* each) { return key == each; });
    return found == keys.end() ? Choice() : static_cast<Choice>(found - keys.begin());
}

} // namespace

Preferences savedPreferences(const Store& store) {
    Preferences preferences{.appearance = {.felt = choiceNamed<Felt>(store.setting("look/felt"), feltKeys),
                                           .back = choiceNamed<CardBack>(store.setting("look/back"), cardBackKeys)},
                            .language = store.setting("language"),
                            .muted = store.setting("sound/muted") == "on"};
    for (const auto& [key, member] : switches) {
        preferences.appearance.*member = store.setting(key) == "on";
    }
    bool isNumber = false;
    if (const int volume = store.setting("sound/volume").toInt(&isNumber); isNumber) {
        preferences.volume = std::clamp(volume, 0, fullVolume);
    }
    return preferences;
}

void savePreferences(Store& store, const Preferences& preferences) {
    const Appearance& look = preferences.appearance;
    store.setSetting("look/felt", feltKeys.at(static_cast<std::size_t>(look.felt)));
    store.setSetting("look/back", cardBackKeys.at(static_cast<std::size_t>(look.back)));
    for (const auto& [key, member] : switches) {
        store.setSetting(key, look.*member ? "on" : "");
    }
    store.setSetting("language", preferences.language);
    store.setSetting("sound/volume", QString::number(preferences.volume));
    store.setSetting("sound/muted", preferences.muted ? "on" : "");
}

} // namespace holecard
