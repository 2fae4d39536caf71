#pragma once

#include "common/round_words.h"
#include "desktop/felt/geometry.h"
#include "desktop/felt/lettering.h"
#include "desktop/look/art.h"
#include "game/settlement.h"
#include "game/table_view.h"

#include <QPointF>
#include <QRectF>
#include <QString>
#include <QTransform>

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

// Everything on the felt that can move or change, as plain shapes and words. It is built from public views only.

namespace holecard {

/// Names one thing from scene to scene, so that it can be seen to move. Keys sort in painting order.
struct SpriteKey {
    /// None is the dealer.
    std::optional<std::size_t> seat;
    std::size_t hand = 0;
    std::size_t index = 0;

    friend auto operator<=>(const SpriteKey&, const SpriteKey&) = default;
};

struct CardSprite {
    /// None is face down.
    std::optional<Card> face;
    QPointF centre;
    qreal width = 0;
    /// The width that it will come to rest at, which its image is scaled for.
    qreal imageWidth = 0;
    /// In degrees, clockwise.
    qreal angle = 0;
    /// How much of its width shows as it turns over.
    qreal squeeze = 1;
    /// From 0, on the felt, to 1.
    qreal lift = 0;
    qreal opacity = 1;
    /// From 0 to 1: how strongly it is marked as part of the hand to act, or shaded as part of another.
    qreal glow = 0;
    qreal shade = 0;

    [[nodiscard]] bool isChangingSize() const { return width != imageWidth; }

    friend bool operator==(const CardSprite&, const CardSprite&) = default;
};

/// The upright box around a card as it lies.
inline QRectF outlineOf(const CardSprite& card) {
    const QRectF upright = rectAround({}, {card.width, card.width * cardAspect});
    return QTransform().rotate(card.angle).mapRect(upright).translated(card.centre);
}

struct ChipSprite {
    Money amount;
    /// The middle of the stack's foot.
    QPointF foot;
    qreal width = 0;
    qreal opacity = 1;
    /// Set beneath it.
    QString label;

    friend bool operator==(const ChipSprite&, const ChipSprite&) = default;
};

/// The total beside the verdict, above it, or on one line with its headline. The dealer's is stacked against the cards.
enum class TagShape : std::uint8_t { Wide, Stacked, Row, Dealers };

/// A hand's total and verdict, or a seat's insurance.
struct TagSprite {
    QRectF box;
    TagShape shape = TagShape::Wide;
    QString total;
    Verdict verdict;
    std::optional<Standing> standing;
    bool toAct = false;

    friend bool operator==(const TagSprite&, const TagSprite&) = default;
};

struct SeatSprite {
    QPointF circle;
    /// It gives way to one circle for each split hand.
    qreal circleOpacity = 1;
    std::vector<QPointF> splitCircles;
    QRectF plate;
    QString name;
    /// Empty at a table without betting.
    QString bankroll;
    bool highlighted = false;

    friend bool operator==(const SeatSprite&, const SeatSprite&) = default;
};

struct Scene {
    std::map<SpriteKey, CardSprite> cards;
    std::map<SpriteKey, ChipSprite> chips;
    std::map<SpriteKey, TagSprite> tags;
    std::vector<SeatSprite> seats;
    /// The opacity of each spot's own circle, which is 0 where a seat has taken or covered it.
    std::vector<qreal> emptySpots;
    ShoeView shoe;
    /// From 0, in the shoe, to 1, out on the felt.
    qreal cutCardOut = 0;
    /// The progress of a shuffle.
    std::optional<qreal> shuffle;
    /// Empty where something else needs its place.
    Lettering lettering;
    /// How the game ended. It takes the lettering's place.
    Verdict banner;
    /// The empty spots that a player beside them could bet on.
    std::vector<int> openSpots;
    /// Chips that come or go on the way to this scene are the dealer's, not the seat's.
    bool dealerMovesChips = false;
};

} // namespace holecard
