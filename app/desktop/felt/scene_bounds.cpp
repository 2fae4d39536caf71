#include "desktop/felt/scene_bounds.h"

#include <algorithm>

#include "desktop/felt/card_painter.h"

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

void addSeat(QRegion& area, const SeatSprite& seat, const Geometry& geometry) {
    area += pixelsOf(boundsOfPlate(seat));
    area += pixelsOf(boundsOfCircle(seat.circle, geometry));
    for (const QPointF centre : seat.splitCircles) {
        area += pixelsOf(boundsOfCircle(centre, geometry));
    }
}

} // namespace

QRectF boundsOf(const CardSprite& card) {
    return grown(outlineOf(card), 2 + (card.width * (0.1 + (0.16 * card.lift))));
}

QRectF boundsOf(const ChipSprite& stack, const Geometry& geometry) {
    return stack.label.isEmpty() ? boundsOfPiles(stack) : boundsOfPiles(stack) | boundsOfChipLabel(stack, geometry);
}

QRectF boundsOfPiles(const ChipSprite& stack) {
    return {stack.foot - (QPointF(1, 1) * stack.width), QSizeF(2, 1.7) * stack.width};
}

QRectF boundsOfChipLabel(const ChipSprite& stack, const Geometry& geometry) {
    return rectAround(stack.foot + QPointF(0, geometry.circleRadius()),
                      {2 + (2.7 * stack.width), 0.042 * geometry.unit()});
}

QRectF boundsOf(const TagSprite& tag) {
    return grown(tag.box, 1 + (0.06 * tag.box.height()));
}

QRectF boundsOfPlate(const SeatSprite& seat) {
    return grown(seat.plate, 1 + (0.06 * seat.plate.height()));
}

QRectF boundsOfCircle(QPointF centre, const Geometry& geometry) {
    return grown({centre, centre}, 1 + (1.04 * geometry.circleRadius()));
}

QRectF boundsOfShoe(const Geometry& geometry) {
    return grown(geometry.shoe(), 0.05 * geometry.unit());
}

QRectF boundsOfTray(const Geometry& geometry) {
    return grown(geometry.tray(), 0.025 * geometry.unit()).adjusted(0, -0.025 * geometry.unit(), 0, 0);
}

QRegion areaChanged(const Scene& before, const Scene& after, const Geometry& geometry) {
    const QRect whole = pixelsOf({{}, geometry.size()});
    if (before.seats.size() != after.seats.size() || before.emptySpots.size() != after.emptySpots.size() ||
        before.openSpots != after.openSpots || before.banner != after.banner || before.lettering != after.lettering ||
        before.shuffle.has_value() != after.shuffle.has_value()) {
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
    addChanges(area, before.tags, after.tags, [](const TagSprite& tag) { return boundsOf(tag); });
    addChanges(area, before.chips, after.chips, [&](const ChipSprite& stack) { return boundsOf(stack, geometry); });
    for (std::size_t seat = 0; seat < after.seats.size(); ++seat) {
        if (before.seats[seat] != after.seats[seat]) {
            addSeat(area, before.seats[seat], geometry);
            addSeat(area, after.seats[seat], geometry);
        }
    }
    for (int spot = 0; spot < std::ssize(after.emptySpots); ++spot) {
        if (before.emptySpots[spot] != after.emptySpots[spot]) {
            area += pixelsOf(boundsOfCircle(geometry.circleCentre(geometry.spotX(spot)), geometry));
        }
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
