#include "desktop/felt/seat_zones.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace holecard {
namespace {

// In felt units.
constexpr qreal roomyHand = 0.5;
constexpr qreal narrowestHand = 0.15;
/// A result needs more room than a total.
constexpr qreal narrowestSettledHand = 0.21;

/// The hand to act takes this many shares of the width, where any other takes one.
constexpr qreal sharesToAct = 1.6;

struct Claim {
    std::size_t hands = 1;
    std::optional<std::size_t> handToAct;
    bool listed = false;

    [[nodiscard]] qreal sharesOf(std::size_t hand) const { return hand == handToAct ? sharesToAct : 1; }
    [[nodiscard]] qreal shares() const {
        return listed ? 1 : static_cast<qreal>(hands) + (handToAct ? sharesToAct - 1 : 0);
    }
};

qreal widthOfAShare(const std::vector<Claim>& claims, const Geometry& geometry) {
    const auto add = [](qreal sum, const Claim& claim) { return sum + claim.shares(); };
    return geometry.seatsWidth() / std::accumulate(claims.begin(), claims.end(), 0.0, add);
}

/// The first hand to act has its room from its first card on, so that the deal is not pushed aside once it has landed.
std::optional<HandPosition> handGivenRoom(const TableView& view) {
    if (view.turn || !view.isInRound() || view.dealer.cards.size() > 1) {
        return view.turn;
    }
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        const std::vector<HandView>& hands = view.seats[seat].hands;
        if (!hands.empty() && !hands.front().cards.empty() && hands.front().total.value < 21) {
            return HandPosition{.seat = seat};
        }
    }
    return std::nullopt;
}

std::vector<Claim> claimsOf(const TableView& view, const Geometry& geometry) {
    const std::optional<HandPosition> turn = handGivenRoom(view);
    std::vector<Claim> claims;
    for (const SeatView& seat : view.seats) {
        const bool toAct = turn && turn->seat == claims.size();
        claims.push_back({.hands = std::max<std::size_t>(1, seat.hands.size()),
                          .handToAct = toAct ? std::optional(turn->hand) : std::nullopt});
    }
    const qreal narrowest = (view.turn ? narrowestHand : narrowestSettledHand) * geometry.unit();
    const auto saving = [](const Claim& claim) { return claim.listed || claim.handToAct ? 0 : claim.hands - 1; };
    while (!claims.empty() && widthOfAShare(claims, geometry) < narrowest) {
        Claim& widest = *std::ranges::max_element(claims, {}, saving);
        if (saving(widest) == 0) {
            break;
        }
        widest.listed = true;
    }
    return claims;
}

/// Moves the zones, which run from right to left, only as far as they must to clear each other and the edges.
void pushApart(std::vector<SeatZone>& zones, const Geometry& geometry) {
    qreal edge = geometry.seatsLeft() + geometry.seatsWidth();
    for (SeatZone& zone : zones) {
        zone.span.centre = std::min(zone.span.centre, edge - (zone.span.width / 2));
        edge = zone.span.centre - (zone.span.width / 2);
    }
    edge = geometry.seatsLeft();
    for (SeatZone& zone : std::views::reverse(zones)) {
        zone.span.centre = std::max(zone.span.centre, edge + (zone.span.width / 2));
        edge = zone.span.centre + (zone.span.width / 2);
    }
}

} // namespace

std::vector<SeatZone> seatZones(const TableView& view, const Geometry& geometry) {
    const std::vector<Claim> claims = claimsOf(view, geometry);
    if (claims.empty()) {
        return {};
    }
    const qreal share = widthOfAShare(claims, geometry);
    qreal roomy = roomyHand * geometry.unit();
    for (std::size_t seat = 1; seat < view.seats.size(); ++seat) {
        roomy = std::min(roomy, geometry.spotX(view.seats[seat - 1].spot) - geometry.spotX(view.seats[seat].spot));
    }

    std::vector<SeatZone> zones;
    for (const Claim& claim : claims) {
        SeatZone zone{.span = {.centre = geometry.spotX(view.seats[zones.size()].spot)}};
        for (std::size_t hand = 0; hand < (claim.listed ? 1 : claim.hands); ++hand) {
            // A lone seat has room to spare, so its hands keep their places as the turn moves on.
            const qreal width =
                claims.size() == 1
                    ? std::min(roomy, geometry.seatsWidth() / static_cast<qreal>(claim.hands))
                    : std::min(std::min(share, roomy) * claim.sharesOf(hand), roomyHand * geometry.unit());
            zone.span.width += width;
            if (!claim.listed) {
                zone.hands.push_back({.width = width});
            }
        }
        zones.push_back(zone);
    }
    pushApart(zones, geometry);

    for (SeatZone& zone : zones) {
        qreal right = zone.span.centre + (zone.span.width / 2);
        for (Span& hand : zone.hands) {
            hand.centre = right - (hand.width / 2);
            right -= hand.width;
        }
    }
    return zones;
}

} // namespace holecard
