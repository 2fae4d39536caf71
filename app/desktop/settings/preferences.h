#pragma once

#include "desktop/look/appearance.h"

#include <QString>

namespace holecard {

class Store;

struct Preferences {
    Appearance appearance;
    /// The code of a `Language`. Empty for the system's.
    QString language;
    int volume = 70;
    bool muted = false;

    [[nodiscard]] int volumeHeard() const { return muted ? 0 : volume; }
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// What is missing, or makes no sense, has its default.
Preferences savedPreferences(const Store& store);
void savePreferences(Store& store, const Preferences& preferences);

} // namespace holecard
