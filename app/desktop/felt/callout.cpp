#include "desktop/felt/callout.h"

#include <algorithm>

namespace holecard {

void addCallout(Scene& scene, const SpriteKey& hand, const Geometry& geometry) {
    const auto found = scene.tags.find(hand);
    if (found == scene.tags.end()) {
        return;
    }
    const TagSprite& tag = found->second;
    if (!tag.detail.isEmpty() || Verdict{.headline = tag.brief} == tag.verdict) {
        return;
    }
    const QSizeF size = QSizeF(0.4, 0.088) * geometry.playUnit();
    const qreal margin = size.width() / 2;
    const qreal x = std::max(margin, std::min(tag.box.center().x(), geometry.size().width() - margin));
    // Over a tier's tag it would seem to belong to the hand behind.
    const bool isTier = tag.shape == TagShape::Beside || tag.shape == TagShape::Stacked;
    scene.callout = {.box = rectAround({x, tag.box.top() + ((isTier ? 0.3 : -0.58) * size.height())}, size),
                     .shape = TagShape::Callout,
                     .verdict = tag.verdict,
                     .colour = tag.colour};
}

} // namespace holecard
