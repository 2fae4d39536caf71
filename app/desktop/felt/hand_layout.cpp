#include "desktop/felt/hand_layout.h"

#include "desktop/felt/hand_fan.h"
#include "desktop/look/art.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace holecard {
namespace {

// In play units.
constexpr qreal tagUnderHeight = 0.052;
constexpr qreal tagUnderWidth = 0.27;
constexpr qreal tagBesideHeight = 0.041;
constexpr qreal tagBesideWidth = 0.135;
constexpr qreal tagGap = 0.009;
constexpr qreal columnGap = 0.03;
constexpr qreal turnLift = 0.014;

// In card widths.
constexpr qreal roomyStep = 0.44;
constexpr qreal tieredStep = 0.34;
/// For the coloured edge of the hand in front.
constexpr qreal tierMargin = 0.05;

/// Of the height of the hand to act.
constexpr qreal mostCovered = 0.15;

struct HandShape {
    std::size_t cards = 0;
    bool doubled = false;
};

struct GroupRequest {
    std::vector<HandShape> hands;
    std::optional<std::size_t> toAct;
    Span zone;
    qreal circleX = 0;
};

/// Tries one seat's hands at one size, in so many tiers.
class GroupArranger {
public:
    GroupArranger(const GroupRequest& request, const Geometry& geometry, QSizeF index, qreal cardWidth,
                  std::size_t tiers)
        : m_request(&request),
          m_geometry(&geometry),
          m_unit(geometry.playUnit()),
          m_index(index),
          m_cardWidth(cardWidth),
          m_tiers(tiers),
          m_group{.tiered = tiers > 1} {}

    std::optional<HandGroup> arrange() {
        if (!fanColumns()) {
            return std::nullopt;
        }
        const auto addWidth = [](qreal sum, const Column& column) { return sum + column.width; };
        const qreal width = std::accumulate(m_columns.begin(), m_columns.end(), gaps(m_columns.size()), addWidth);
        const Span zone = m_request->zone;
        // It is the cards that are centred, and not the tags that hang over their side.
        const qreal centre = m_request->circleX + (overhangOf(m_columns.front()) / 2);
        qreal right = std::min(std::max(centre + (width / 2), zone.left + width), zone.right);
        for (const Column& column : m_columns) {
            const QRectF room = roomOver({right - column.width, right});
            if (!(m_group.tiered ? placeInTiers(column.fans, room) : placeOverTag(column.fans.front(), room))) {
                return std::nullopt;
            }
            right -= column.width + (columnGap * m_unit);
        }
        return m_group;
    }

private:
    struct Column {
        std::vector<Fan> fans;
        qreal width = 0;
    };

    [[nodiscard]] qreal gaps(std::size_t columns) const { return static_cast<qreal>(columns - 1) * columnGap * m_unit; }

    [[nodiscard]] qreal overhangOf(const Column& column) const {
        qreal lastCentre = 0;
        for (const Fan& fan : column.fans) {
            for (const QPointF centre : fan.centres) {
                lastCentre = std::max(lastCentre, centre.x());
            }
        }
        return m_group.tiered ? column.width - lastCentre - (m_cardWidth / 2) : 0;
    }

    /// The rail falls towards the centre, but a column stays above what stands by its own circle.
    [[nodiscard]] QRectF roomOver(Span span) const {
        QRectF room = m_geometry->handRoom(span);
        const qreal circleX = m_request->circleX;
        if (std::abs(span.centre() - circleX) < (span.width() + m_geometry->spotSpacing()) / 2) {
            room.setBottom(std::min(room.bottom(), m_geometry->handRoom({circleX, circleX}).bottom()));
        }
        return room;
    }

    /// Each column's share of the zone goes by its longest hand.
    bool fanColumns() {
        std::vector<std::span<const HandShape>> columns;
        std::vector<qreal> needs;
        for (std::span rest = m_request->hands; !rest.empty(); rest = rest.subspan(columns.back().size())) {
            columns.push_back(rest.first(std::min(m_tiers, rest.size())));
            const std::size_t longest = std::ranges::max(columns.back(), {}, &HandShape::cards).cards;
            needs.push_back(1 + (m_index.width() * static_cast<qreal>(std::max<std::size_t>(longest, 3) - 1)));
        }
        const qreal share =
            (m_request->zone.width() - gaps(columns.size())) / std::accumulate(needs.begin(), needs.end(), 0.0);
        for (const std::span<const HandShape> hands : columns) {
            const qreal room = share * needs[m_columns.size()];
            // Narrower columns would wrap their cards, and run together with the next seat's.
            if (columns.size() > 1 && room < (1 + (2 * m_index.width())) * m_cardWidth) {
                return false;
            }
            Column column{.width = m_group.tiered ? 0 : std::min(room, tagUnderWidth * m_unit)};
            for (const HandShape& hand : hands) {
                const std::optional<Fan> fan = fanOf(hand, room);
                if (!fan) {
                    return false;
                }
                column.width = std::max(column.width, fan->size.width());
                column.fans.push_back(*fan);
            }
            m_columns.push_back(column);
        }
        return true;
    }

    [[nodiscard]] std::optional<Fan> fanOf(HandShape hand, qreal room) const {
        return fanOut({.cards = hand.cards,
                       .cardWidth = m_cardWidth,
                       .room = room,
                       .widestStep = std::max(m_group.tiered ? tieredStep : roomyStep, m_index.width()),
                       .index = m_index,
                       .tagWidth = m_group.tiered ? std::min(tagBesideWidth * m_unit, 0.6 * room) : 0,
                       .lastSideways = hand.doubled && !m_group.tiered,
                       .roomForSecond = m_request->hands.size() == 1});
    }

    [[nodiscard]] bool isNextToAct() const { return m_request->toAct == m_group.hands.size(); }

    HandPlace& add(const Fan& fan, QPointF corner) {
        HandPlace place{.cards = fan.centres, .lastSideways = fan.lastSideways};
        for (QPointF& centre : place.cards) {
            centre += corner;
        }
        return m_group.hands.emplace_back(place);
    }

    bool placeOverTag(const Fan& fan, const QRectF& room) {
        const QRectF tag = room.adjusted(0, room.height() - (tagUnderHeight * m_unit), 0, 0);
        const qreal top = tag.top() - (tagGap * m_unit) - fan.size.height();
        const qreal lift = turnLift * m_unit;
        add(fan, {room.center().x() - (fan.size.width() / 2), top - (isNextToAct() ? lift : 0)}).tag = tag;
        m_group.feet.push_back(tag.center());
        // A hand that has been doubled seldom acts again.
        return top - (fan.lastSideways ? 0 : lift) >= room.top();
    }

    /// The height to leave under each tier, of which one may be to act. With `clear`, a hand is not covered at all.
    [[nodiscard]] std::vector<qreal> openingsFor(std::size_t tiers, std::size_t toAct, qreal over, qreal clear) const {
        const bool actsBehind = toAct + 1 < tiers;
        const qreal lift = actsBehind ? std::min(over, clear) : turnLift * m_unit;
        const std::size_t others = tiers - (actsBehind ? 2 : 1);
        std::vector openings(tiers - 1,
                             std::min(clear, (over - lift) / static_cast<qreal>(std::max<std::size_t>(others, 1))));
        openings.push_back(0);
        if (toAct < tiers) {
            openings[toAct] = lift;
        }
        return openings;
    }

    void addTier(const Fan& fan, const QRectF& room, qreal top) {
        HandPlace& place = add(fan, {room.left(), top});
        if (!place.cards.empty()) {
            const QPointF corner =
                place.cards.back() + (QPointF(m_index.width() - 0.5, 0.03 - (cardAspect / 2)) * m_cardWidth);
            const qreal right = std::min(room.right(), corner.x() + (tagBesideWidth * m_unit));
            place.tag = {corner, QPointF(right, corner.y() + (tagBesideHeight * m_unit))};
        }
    }

    /// The first hand is at the back. Any height that is over lifts the one to act clear, and then parts the others.
    /// Where there is too little for that, the one to act comes to the front.
    bool placeInTiers(const std::vector<Fan>& fans, const QRectF& room) {
        const qreal cardHeight = cardAspect * m_cardWidth;
        const qreal tagHeight = tagBesideHeight * m_unit;
        const qreal strip = std::max(m_index.height() * m_cardWidth, tagHeight) + (tierMargin * m_cardWidth);
        qreal height = cardHeight - strip;
        for (const Fan& fan : fans) {
            height += fan.size.height() - cardHeight + strip;
        }
        const qreal over = room.height() - height;
        if (over < turnLift * m_unit) {
            return false;
        }
        const std::size_t first = m_group.hands.size();
        const bool acts = m_request->toAct >= first && m_request->toAct < first + fans.size();
        const std::size_t toAct = acts ? m_request->toAct.value_or(0) - first : fans.size();
        const bool comesForward = toAct + 1 < fans.size() && cardHeight - strip - over > mostCovered * cardHeight;
        std::vector<std::size_t> fromTheBack(fans.size());
        std::iota(fromTheBack.begin(), fromTheBack.end(), 0);
        if (comesForward) {
            std::erase(fromTheBack, toAct);
            fromTheBack.push_back(toAct);
        }
        const std::vector<qreal> openings = openingsFor(fans.size(), comesForward ? fans.size() - 1 : toAct, over,
                                                        cardHeight + (turnLift * m_unit) - strip);
        std::vector<qreal> tops(fans.size());
        qreal top = room.bottom() - height - std::accumulate(openings.begin(), openings.end(), 0.0);
        for (auto opening = openings.begin(); const std::size_t hand : fromTheBack) {
            tops[hand] = top;
            m_group.hasRoomUnderTags &= (hand == fromTheBack.back() ? cardHeight : strip + *opening) > 2.2 * tagHeight;
            top += fans[hand].size.height() - cardHeight + strip + *opening++;
        }
        for (std::size_t hand = 0; hand < fans.size(); ++hand) {
            addTier(fans[hand], room, tops[hand]);
            m_group.hands.back().inFront = comesForward && hand == toAct;
        }
        m_group.feet.emplace_back(room.left() + (m_cardWidth / 2), room.bottom() - (tagUnderHeight * m_unit / 2));
        return true;
    }

    const GroupRequest* m_request;
    const Geometry* m_geometry;
    qreal m_unit;
    QSizeF m_index;
    qreal m_cardWidth;
    std::size_t m_tiers;
    std::vector<Column> m_columns;
    HandGroup m_group;
};

/// In as few tiers as will do.
std::optional<HandGroup> groupOf(const GroupRequest& request, const Geometry& geometry, QSizeF index, qreal cardWidth) {
    for (std::size_t tiers = 1; tiers <= request.hands.size(); ++tiers) {
        if (auto group = GroupArranger(request, geometry, index, cardWidth, tiers).arrange()) {
            return group;
        }
    }
    return request.hands.empty() ? std::optional(HandGroup()) : std::nullopt;
}

GroupRequest requestFor(const TableView& view, std::size_t seat, const Geometry& geometry) {
    GroupRequest request{.zone = zoneOf(view, seat, geometry), .circleX = geometry.circle(view.seats[seat].spot).x()};
    for (const HandView& hand : view.seats[seat].hands) {
        request.hands.push_back(
            {.cards = hand.cards.size() + hand.faceDown, .doubled = hand.doubled && hand.cards.size() > 2});
    }
    if (view.turn && view.turn->seat == seat) {
        request.toAct = view.turn->hand;
    }
    return request;
}

/// What any seat must have room for from the deal on, so that the size does not change under the players' eyes.
std::vector<std::vector<HandShape>> ordinaryHands() {
    return {{{.cards = 6}}, {{.cards = 3, .doubled = true}}, {{.cards = 4}, {.cards = 3}}};
}

} // namespace

bool isOneHandAlone(const TableView& view) {
    return view.seats.size() == 1 && view.seats.front().hands.size() == 1;
}

Span zoneOf(const TableView& view, std::size_t seat, const Geometry& geometry) {
    const auto xOf = [&](std::size_t index) { return geometry.circle(view.seats[index].spot).x(); };
    const qreal margin = 0.009 * geometry.unit();
    const qreal left = seat + 1 < view.seats.size() ? std::midpoint(xOf(seat), xOf(seat + 1)) : geometry.seats().left;
    const qreal right = seat > 0 ? std::midpoint(xOf(seat), xOf(seat - 1)) : geometry.seats().right;
    return {left + margin, right - margin};
}

HandLayout layOutHands(const TableView& view, const Geometry& geometry, QSizeF cardIndex) {
    std::vector<GroupRequest> requests;
    requests.reserve(view.seats.size());
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        requests.push_back(requestFor(view, seat, geometry));
    }
    const std::vector<std::vector<HandShape>> ordinary = ordinaryHands();
    HandLayout layout{.cardWidth = geometry.cardWidth()};
    while (layout.seats.size() < requests.size()) {
        const GroupRequest& request = requests[layout.seats.size()];
        const auto fits = [&](const std::vector<HandShape>& hands) {
            return groupOf({.hands = hands, .zone = request.zone, .circleX = request.circleX}, geometry, cardIndex,
                           layout.cardWidth)
                .has_value();
        };
        const std::optional<HandGroup> group = groupOf(request, geometry, cardIndex, layout.cardWidth);
        if (group && (request.hands.empty() || std::ranges::all_of(ordinary, fits))) {
            layout.seats.push_back(*group);
        } else if (layout.cardWidth < 1) {
            // A felt of a few pixels, as before its first layout, has no room for any card.
            layout.seats.emplace_back();
        } else {
            layout = {.cardWidth = layout.cardWidth * nextSmallerCard};
        }
    }
    return layout;
}

} // namespace holecard
