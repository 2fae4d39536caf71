#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"
#include "desktop/felt/steps.h"

namespace holecard {

/// The felt part of the way through a step. New cards come from the shoe and old ones are swept away; words and
/// numbers stay as they were until the step is over, so they never run ahead of the cards.
Scene blendScenes(const Scene& from, const Scene& to, const Step& step, qreal progress, const Geometry& geometry);

/// For reduced motion: nothing moves until the step is over, and a shuffle is only named.
Scene stillScene(Scene from, const Step& step);

} // namespace holecard
