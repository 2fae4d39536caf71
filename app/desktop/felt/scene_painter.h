#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/scene.h"
#include "desktop/look/art.h"

class QPainter;

namespace holecard {

/// Paints a scene over the backdrop.
void paintScene(QPainter& painter, Art& art, const Scene& scene, const Geometry& geometry);

} // namespace holecard
