#include "desktop/felt/scene_bounds.h"

#include "desktop/felt/card_painter.h"

#include <algorithm>

namespace holecard {
namespace {

QRectF grown(const QRectF& box, qreal margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

/// With room for a stamp that is set to the nearest pixel.
QRect pixelsOf(const QRectF& bounds) {
    return grown(bounds, 2).toAlignedRect();
}

template <typename Sprite, typename Bounds>
void addChanges(QRegion& area, const std::map<SpriteKey, Sprite>& before, const std::map<SpriteKey, Sprite>& after,
                Bounds boundsOfOne) {
    for (const auto& [these, those] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const auto& [key, sprite] : *these) {
            if (const auto other = those->find(key); other == those->end() || other->second != sprite) {
                area += pixelsOf(boundsOfOne(sprite));
            }
        }
    }
}

/// The cards of the hand to act have one glow between them, which any of them can change.
void addGlow(QRegion& area, const Scene& before, const Scene& after) {
    const auto glowingIn = [](const Scene& scene) {
        std::map<SpriteKey, CardSprite> cards = scene.cards;
        std::erase_if(cards, [](const auto& entry) { return entry.second.glow == 0 || entry.second.isChangingSize(); });
        return cards;
    };
    if (const auto glowing = glowingIn(after); glowing != glowingIn(before)) {
        addChanges(area, glowing, {}, [](const CardSprite& card) { return boundsOf(card); });
    }
}

void addSeat(QRegion& area, const SeatSprite& before, const SeatSprite& after, const Geometry& geometry) {
    SeatSprite rebracketed = before;
    rebracketed.bracket = after.bracket;
    for (const SeatSprite* seat : {&before, &after}) {
        if (before.bracket != after.bracket) {
            area += pixelsOf(boundsOfBracket(*seat, geometry));
        }
        if (rebracketed != after) {
            area += pixelsOf(boundsOfPlate(*seat));
            area += pixelsOf(boundsOfCircle(seat->circle, geometry));
        }
    }
}

} // namespace

QRectF boundsOf(const CardSprite& card) {
    return grown(outlineOf(card), 2 + (card.width * (0.11 + (0.16 * card.lift))));
}

QRectF boundsOf(const ChipSprite& stack) {
    return stack.label.isEmpty() ? boundsOfPiles(stack) : boundsOfPiles(stack) | boundsOfChipLabel(stack);
}

QRectF boundsOfPiles(const ChipSprite& stack) {
    return {stack.foot - (QPointF(1, 1) * stack.width), QSizeF(2, 1.7) * stack.width};
}

QRectF chipLabelPlace(const ChipSprite& stack) {
    // Under a small stack it stays large enough to read.
    const QSizeF size = QSizeF(2.8, 0.44) * std::max(stack.width, 32.0);
    return rectAround(stack.foot + QPointF(0, (0.47 * stack.width) + (size.height() / 2)), size);
}

QRectF boundsOfChipLabel(const ChipSprite& stack) {
    return grown(chipLabelPlace(stack), 1 + (0.03 * stack.width));
}

QRectF boundsOf(const TagSprite& tag) {
    return grown(tag.box, 1 + (0.06 * tag.box.height()));
}

QRectF boundsOf(const SpotSprite& spot) {
    return grown({spot.centre, spot.centre}, 1 + (1.05 * spot.radius));
}

QRectF boundsOfPlate(const SeatSprite& seat) {
    // A tall pile of chips rises above it.
    return grown(seat.plate, 1 + (0.08 * seat.plate.height()))
        .adjusted(0, -0.55 * seat.plate.height(), 0.06 * seat.plate.height(), 0);
}

QRectF boundsOfBracket(const SeatSprite& seat, const Geometry& geometry) {
    QPolygonF points({seat.circle});
    for (const QPointF point : seat.bracket) {
        points << point;
    }
    return grown(points.boundingRect(), 1 + (0.1 * geometry.circleRadius()));
}

QRectF boundsOfCircle(QPointF centre, const Geometry& geometry) {
    return grown({centre, centre}, 1 + (1.2 * geometry.circleRadius()));
}

QRectF boundsOfShoe(const Geometry& geometry) {
    return grown(geometry.shoe(), 0.05 * geometry.unit());
}

QRectF boundsOfTray(const Geometry& geometry) {
    return grown(geometry.tray(), 0.022 * geometry.unit());
}

QRegion areaChanged(const Scene& before, const Scene& after, const Geometry& geometry) {
    const QRect whole = pixelsOf({{}, geometry.size()});
    if (before.seats.size() != after.seats.size() || before.room != after.room || before.sign != after.sign ||
        before.openSpots != after.openSpots || before.banner != after.banner || before.lettering != after.lettering ||
        before.shuffle.has_value() != after.shuffle.has_value() || before.hidesLeftEmblem != after.hidesLeftEmblem) {
        return whole;
    }
    QRegion area;
    if (CardPainter::paceFor(before) != CardPainter::paceFor(after)) {
        addChanges(area, before.cards, {}, [](const CardSprite& card) { return boundsOf(card); });
    }
    if (before.shuffle != after.shuffle || before.cutCardOut != after.cutCardOut) {
        // The dealer's side.
        area += QRect(whole).adjusted(0, 0, 0,
                                      qRound(geometry.lettering().bottom() + (0.1 * geometry.unit())) - whole.bottom());
    }
    if (before.shoe != after.shoe) {
        area += pixelsOf(boundsOfShoe(geometry));
        area += before.shoe.discards != after.shoe.discards || before.shoe.size != after.shoe.size
                    ? pixelsOf(boundsOfTray(geometry))
                    : QRect();
    }
    addChanges(area, before.cards, after.cards, [](const CardSprite& card) { return boundsOf(card); });
    addGlow(area, before, after);
    addChanges(area, before.tags, after.tags, [](const TagSprite& tag) { return boundsOf(tag); });
    addChanges(area, before.chips, after.chips, [](const ChipSprite& stack) { return boundsOf(stack); });
    addChanges(area, before.cheers, after.cheers, [](const CheerSprite& cheer) { return boundsOf(cheer); });
    addChanges(area, before.sideSpots, after.sideSpots, [](const SpotSprite& spot) { return boundsOf(spot); });
    for (const Scene* scene : {&before, &after}) {
        if (before.payCard != after.payCard && scene->payCard) {
            area += pixelsOf(scene->payCard->box);
        }
        if (before.callout != after.callout && scene->callout) {
            area += pixelsOf(boundsOf(*scene->callout));
        }
    }
    for (std::size_t seat = 0; seat < after.seats.size(); ++seat) {
        addSeat(area, before.seats[seat], after.seats[seat], geometry);
    }
    return area;
}

std::vector<QRect> boxesAround(const QRegion& area) {
    std::vector<QRect> boxes;
    for (QRect box : area) {
        const auto touchesIt = [&](const QRect& other) { return other.intersects(box.adjusted(-1, -1, 1, 1)); };
        for (auto other = std::ranges::find_if(boxes, touchesIt); other != boxes.end();
             other = std::ranges::find_if(boxes, touchesIt)) {
            box |= *other;
            boxes.erase(other);
        }
        boxes.push_back(box);
    }
    return boxes;
}

} // namespace holecard
