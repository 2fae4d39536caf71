#pragma once

#include "common/round_words.h"
#include "common/side_bet_words.h"
#include "desktop/felt/celebration.h"
#include "desktop/felt/geometry.h"
#include "desktop/felt/lettering.h"
#include "desktop/felt/moment.h"
#include "desktop/felt/personas.h"
#include "desktop/look/art.h"
#include "game/presets.h"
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

/// Names one thing from scene to scene, so that it can be seen to move. Keys sort in painting order,
/// but for a card that is `inFront`.
struct SpriteKey {
    /// None is the dealer.
    std::optional<std::size_t> seat;
    std::size_t hand = 0;
    std::size_t index = 0;

    friend auto operator<=>(const SpriteKey&, const SpriteKey&) = default;
};

/// The dealer has one hand, so this one names the cards that are spread before the first deal.
inline constexpr std::size_t spreadHand = 1;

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
    /// From 0 to 1: how strongly it is marked as part of the hand to act.
    qreal glow = 0;
    /// Its player's colour, where the seat has several hands.
    QColor edge;
    /// It lies over the later hands of its seat too.
    bool inFront = false;

    [[nodiscard]] bool isChangingSize() const { return width != imageWidth; }

    friend bool operator==(const CardSprite&, const CardSprite&) = default;
};

/// The upright box around a card as it lies.
inline QRectF outlineOf(const CardSprite& card) {
    const QRectF upright = rectAround({}, {card.width, card.width * cardAspect});
    return QTransform().rotate(card.angle).mapRect(upright).translated(card.centre);
}

/// The index in the key of a seat's chips. Those of its side spots count on from `Side`.
enum class Stack : std::uint8_t { Bet, Payout, Insurance, Free, Side };

/// Chips of one value.
struct Pile {
    Money value;
    int count = 0;

    friend bool operator==(const Pile&, const Pile&) = default;
};

struct ChipSprite {
    Money amount;
    /// The middle of the stack's foot.
    QPointF foot;
    qreal width = 0;
    qreal opacity = 1;
    /// Set beneath it.
    QString label;
    /// A token that stands for the house's stake, in place of chips.
    bool isFree = false;
    /// If the label is what the same bet has just won or lost.
    std::optional<Standing> lastStanding;

    friend bool operator==(const ChipSprite&, const ChipSprite&) = default;
};

/// Under a hand; beside its last index, alone or with the result under the total; by the circle; against the dealer's
/// cards; or over what is pointed at.
enum class TagShape : std::uint8_t { Under, Beside, Stacked, Insurance, Dealers, Callout };

/// How many times as tall as one pill a stacked tag is.
inline constexpr qreal stackedTagHeights = 2.1;

/// A hand's total and what came of it, or a seat's insurance.
struct TagSprite {
    QRectF box;
    TagShape shape = TagShape::Under;
    QString total;
    /// In full, as a callout shows it.
    Verdict verdict;
    /// What is shown of it otherwise: mostly the gain alone, and no detail.
    QString brief;
    QString detail;
    /// What the side bets came to, on a pill of its own.
    QString aside;
    std::optional<Standing> asideStanding;
    /// Its player's.
    QColor colour;
    std::optional<Standing> standing;
    bool toAct = false;

    friend bool operator==(const TagSprite&, const TagSprite&) = default;
};

struct SeatSprite {
    QPointF circle;
    Persona persona;
    /// The points of a line that joins its hands to the circle, if it has several.
    std::vector<QPointF> bracket;
    QRectF plate;
    QString name;
    /// Both are empty at a table without betting.
    QString bankroll;
    std::vector<Pile> chips;
    /// An earlier seat of the same player shows it.
    bool sharesPlate = false;
    bool plateLit = false;
    bool highlighted = false;

    friend bool operator==(const SeatSprite&, const SeatSprite&) = default;
};

/// A side bet's place by a circle.
struct SpotSprite {
    QPointF centre;
    qreal radius = 0;
    /// None for the one that stands for several.
    std::optional<SideBet> bet;
    /// Those several, each with its stake or its gain.
    QList<PayLine> several;
    QString name;
    /// Its player's.
    QColor colour;
    /// Its gain, once it is decided.
    QString result;
    bool hasWon = false;
    bool isSelected = false;
    /// By chips, whose label then has its name.
    bool isCovered = false;

    friend bool operator==(const SpotSprite&, const SpotSprite&) = default;
};

/// A side bet's pay table, over its spot.
struct PayCard {
    QRectF box;
    QString title;
    QList<PayLine> lines;
    Hits hits{};

    friend bool operator==(const PayCard&, const PayCard&) = default;
};

struct Scene {
    std::map<SpriteKey, CardSprite> cards;
    std::map<SpriteKey, ChipSprite> chips;
    std::map<SpriteKey, TagSprite> tags;
    std::map<SpriteKey, CheerSprite> cheers;
    std::optional<TagSprite> callout;
    std::map<SpriteKey, SpotSprite> sideSpots;
    std::optional<PayCard> payCard;
    std::vector<SeatSprite> seats;
    /// None for house rules.
    std::optional<PresetId> room;
    /// The count takes its place.
    bool hidesLeftEmblem = false;
    Sign sign;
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
    /// It tells whose chips come or go on the way to this scene.
    ChipStage chipStage = ChipStage::Staked;
};

} // namespace holecard
