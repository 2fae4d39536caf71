#pragma once

#include "desktop/felt/scene.h"

namespace holecard {

/// Spells out what the key's tag says in brief, if there is more to say.
void addCallout(Scene& scene, const SpriteKey& hand, const Geometry& geometry);

} // namespace holecard
