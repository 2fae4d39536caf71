#include "desktop/felt/scene_blend.h"

#include "desktop/felt/furniture.h"
#include "desktop/felt/plaques.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holecard {
namespace {

/// Keeps a stack on its way clear of the keys of those at rest.
constexpr std::size_t travellingStack = 100;

template <typename Value>
Value mix(const Value& from, const Value& to, qreal share) {
    return from + ((to - from) * share);
}

/// It keeps its size on the way, so that its picture need not be painted again.
QRectF moved(const QRectF& from, const QRectF& to, qreal share) {
    return from.translated((to.center() - from.center()) * share);
}

/// Up from 0 and down again.
qreal arch(qreal progress) {
    return std::sin(progress * std::numbers::pi);
}

/// Renames what a split moves: later hands make room, and the second card starts the new one.
template <typename Sprite>
std::map<SpriteKey, Sprite> afterSplit(const std::map<SpriteKey, Sprite>& sprites, std::optional<HandPosition> split) {
    std::map<SpriteKey, Sprite> renamed;
    for (const auto& [oldKey, sprite] : sprites) {
        SpriteKey key = oldKey;
        if (split && key.seat == split->seat) {
            const bool secondCard = std::is_same_v<Sprite, CardSprite> && key.hand == split->hand && key.index == 1;
            if (secondCard) {
                key.index = 0;
            }
            if (secondCard || key.hand > split->hand) {
                ++key.hand;
            }
        }
        renamed[key] = sprite;
    }
    return renamed;
}

/// The same for a swap, whose two cards change hands.
std::map<SpriteKey, CardSprite> afterSwap(std::map<SpriteKey, CardSprite> cards, std::optional<std::size_t> seat) {
    if (seat) {
        std::swap(cards[{.seat = seat, .index = 1}], cards[{.seat = seat, .hand = 1, .index = 1}]);
    }
    return cards;
}

CardSprite moveCard(const CardSprite& from, const CardSprite& to, qreal share) {
    CardSprite card{.face = from.face,
                    .centre = mix(from.centre, to.centre, share),
                    .width = mix(from.width, to.width, share),
                    .imageWidth = to.imageWidth,
                    .angle = mix(from.angle, to.angle, share),
                    .opacity = mix(from.opacity, to.opacity, share),
                    .glow = mix(from.glow, to.glow, share),
                    .edge = from.edge == to.edge ? to.edge : QColor(),
                    .inFront = to.inFront};
    if (from.face != to.face) {
        card.face = share < 0.5 ? from.face : to.face;
        card.squeeze = std::abs(std::cos(share * std::numbers::pi));
        card.lift = arch(share);
    }
    return card;
}

void blendCards(Scene& scene, const Scene& from, const Scene& to, const Step& step, qreal share,
                const Geometry& geometry) {
    const auto before = afterSwap(afterSplit(from.cards, step.split), step.swap);
    scene.cards.clear();
    for (const auto& [key, card] : to.cards) {
        const auto found = before.find(key);
        scene.cards[key] = moveCard(found != before.end() ? found->second : cardInShoe(geometry), card, share);
        if (step.swap && key.seat == step.swap && key.index == 1) {
            // One passes over the other.
            scene.cards[key].lift = arch(share);
            scene.cards[key].centre.ry() += (key.hand == 0 ? -0.3 : 0.12) * card.width * arch(share);
        }
    }
    for (const auto& [key, card] : before) {
        if (to.cards.contains(key)) {
            continue;
        }
        CardSprite end = to.shoe.discards > from.shoe.discards ? cardInTray(geometry, to.shoe) : cardInShoe(geometry);
        end.imageWidth = card.imageWidth;
        scene.cards[key] = moveCard(card, end, share);
    }
}

/// Where the chips come from that join a seat's stack, or where those go that leave it.
QPointF otherEndFor(const SpriteKey& key, Money change, const Scene& to, const Geometry& geometry) {
    const bool lostInsurance = to.chipStage == ChipStage::Staked &&
                               key.index == static_cast<std::size_t>(Stack::Insurance) && !change.isPositive();
    if (to.chipStage == ChipStage::Paid || to.chipStage == ChipStage::SidesPaid || lostInsurance ||
        key.index == static_cast<std::size_t>(Stack::Free)) {
        return to.chips.contains({}) ? geometry.bank() : geometry.rack().center();
    }
    return bankrollPlace(to.seats.at(key.seat.value_or(0))).center();
}

void blendChips(Scene& scene, const Scene& from, const Scene& to, qreal share, const Geometry& geometry) {
    const auto& before = from.chips;
    auto stacks = to.chips;
    stacks.insert(before.begin(), before.end());
    scene.chips.clear();
    for (const auto& [key, target] : stacks) {
        const ChipSprite start = before.contains(key)
                                     ? before.at(key)
                                     : ChipSprite{.foot = target.foot, .width = target.width, .isFree = target.isFree};
        if (!key.seat) {
            scene.chips[key] = start;
            continue;
        }
        const Money change = (to.chips.contains(key) ? target.amount : Money()) - start.amount;
        ChipSprite& staying = scene.chips[key] = start;
        staying.foot = mix(start.foot, target.foot, share);
        staying.width = mix(start.width, target.width, share);
        if (change == Money()) {
            continue;
        }
        if (change < Money()) {
            staying.amount += change;
            staying.label.clear();
        }

        const qreal away = change.isPositive() ? 1 - share : share;
        scene.chips[{.seat = key.seat, .hand = key.hand, .index = key.index + travellingStack}] = {
            .amount = std::max(change, -change),
            .foot = mix(staying.foot, otherEndFor(key, change, to, geometry), away),
            .width = target.width,
            .opacity = std::min(1.0, 8 * (1 - away)),
            .isFree = target.isFree};
    }
}

void blendTags(Scene& scene, const Scene& from, const Scene& to, const Step& step, qreal share) {
    scene.tags.clear();
    for (const auto& [key, tag] : afterSplit(from.tags, step.split)) {
        if (const auto target = to.tags.find(key); target != to.tags.end()) {
            scene.tags[key] = tag;
            scene.tags[key].box = moved(tag.box, target->second.box, share);
        }
    }
}

void blendCheers(Scene& scene, const Scene& to, const Step& step, qreal progress) {
    std::erase_if(scene.cheers, [&](const auto& entry) { return !to.cheers.contains(entry.first); });
    for (const auto& [key, cheer] : to.cheers) {
        if (const auto [entry, isNew] = scene.cheers.emplace(key, cheer); isNew) {
            entry->second.opacity = progress;
        } else if (step.flourish == Flourish::Cheer) {
            entry->second.burst = progress;
        }
    }
}

/// The dealer tips the hole card up and lets it down again. It stays face down throughout.
void peek(Scene& scene, qreal progress) {
    if (const auto found = scene.cards.find({.index = 1}); found != scene.cards.end()) {
        CardSprite& card = found->second;
        const qreal tipped = std::min(1.0, 1.5 * arch(progress));
        card.lift = tipped;
        card.angle = 7 * tipped;
        card.squeeze = 1 - (0.3 * tipped);
        card.centre -= QPointF(0.12, 0.05) * card.width * tipped;
    }
}

/// The pack slides along the table, and leaves its cards behind one by one.
void spread(Scene& scene, qreal share) {
    const auto keyAt = [](std::size_t place) { return SpriteKey{.hand = spreadHand, .index = place}; };
    if (!scene.cards.contains(keyAt(1))) {
        return;
    }
    const std::size_t top = scene.cards.size() - 1;
    const qreal reached = share * static_cast<qreal>(top);
    const std::size_t last = std::min(static_cast<std::size_t>(reached), top - 1);
    const qreal beyond = reached - static_cast<qreal>(last);
    const CardSprite left = scene.cards.at(keyAt(last));
    const CardSprite right = scene.cards.at(keyAt(last + 1));
    CardSprite& pack = scene.cards.at(keyAt(top));
    pack.centre = mix(left.centre, right.centre, beyond);
    pack.angle = mix(left.angle, right.angle, beyond);
    constexpr qreal leastThatShows = 0.05;
    for (std::size_t covered = beyond < leastThatShows ? last : last + 1; covered < top; ++covered) {
        scene.cards.erase(keyAt(covered));
    }
}

} // namespace

Scene blendScenes(const Scene& from, const Scene& to, const Step& step, qreal progress, const Geometry& geometry) {
    const qreal share = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(progress);
    Scene scene = from;
    blendCards(scene, from, to, step, share, geometry);
    blendChips(scene, from, to, share, geometry);
    blendTags(scene, from, to, step, share);
    blendCheers(scene, to, step, progress);
    for (std::size_t seat = 0; seat < std::min(from.seats.size(), to.seats.size()); ++seat) {
        std::vector<QPointF>& bracket = scene.seats[seat].bracket;
        const std::vector<QPointF>& target = to.seats[seat].bracket;
        bracket.resize(bracket.size() == target.size() ? bracket.size() : 0);
        std::ranges::transform(bracket, target, bracket.begin(),
                               [share](QPointF start, QPointF end) { return mix(start, end, share); });
    }
    scene.cutCardOut = mix(from.cutCardOut, to.cutCardOut, share);

    if (step.flourish == Flourish::Peek) {
        peek(scene, progress);
    } else if (step.flourish == Flourish::Shuffle) {
        scene.shuffle = progress;
    } else if (step.flourish == Flourish::Spread) {
        spread(scene, share);
    }
    return scene;
}

Scene stillScene(Scene from, const Step& step) {
    if (step.flourish == Flourish::Shuffle) {
        from.shuffle = 0.5;
    }
    return from;
}

} // namespace holecard
