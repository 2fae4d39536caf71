#pragma once

#include "desktop/felt/geometry.h"
#include "desktop/felt/moment.h"
#include "desktop/felt/scene.h"

namespace holecard {

/// Lays a moment out on the felt.
Scene buildScene(const Moment& moment, const Geometry& geometry, QSizeF cardIndex = standardIndex);

/// Around the cards of the key's hand.
QRectF boxOfHand(const Scene& scene, const SpriteKey& hand);

} // namespace holecard
