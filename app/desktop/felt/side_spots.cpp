#include "desktop/felt/side_spots.h"

#include "desktop/felt/hand_layout.h"
#include "game/side_betting.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>

namespace holecard {
namespace {

/// Beside a neighbour's they would run into one band, so there only the seat that is betting has a spot for each.
std::size_t mostSpotsAt(const Moment& moment, std::size_t seat) {
    const std::vector<SeatView>& seats = moment.view.seats;
    const auto crowdsIt = [&](std::size_t other) {
        return other < seats.size() && std::abs(seats[other].spot - seats[seat].spot) == 1 &&
               hasSideSpots(moment.view, other);
    };
    const bool isBetting = moment.chips == ChipStage::NextBets && moment.bets.selectedSeat == seat;
    return !isBetting && (crowdsIt(seat - 1) || crowdsIt(seat + 1)) ? 1 : 3;
}

/// Those that the seat has staked: for the next deal, or else in the round on show.
std::vector<SideBetView> stakedAt(const Moment& moment, std::size_t seat) {
    return moment.chips == ChipStage::NextBets ? sideBetsAt(moment.bets.sides, seat) : moment.view.seats[seat].sideBets;
}

std::optional<SideBet> selectedAt(const Moment& moment, std::size_t seat) {
    return moment.chips == ChipStage::NextBets && moment.bets.selectedSeat == seat ? moment.bets.selectedSide
                                                                                   : std::nullopt;
}

/// For each spot. The last stands for all that are staked beyond it.
std::vector<std::vector<SideBetView>> betsBySpot(const Moment& moment, std::size_t seat) {
    const std::size_t mostSpots = mostSpotsAt(moment, seat);
    std::vector<SideBetView> bets = stakedAt(moment, seat);
    for (const SideBet kind : sideBetsOnOffer(moment.view.rules)) {
        if (std::ranges::count(bets, kind, &SideBetView::kind) == 0) {
            bets.push_back({.kind = kind});
        }
    }
    const auto isSelected = [&](const SideBetView& side) { return side.kind == selectedAt(moment, seat); };
    std::ranges::sort(
        bets, {}, [&](const SideBetView& side) { return std::tuple(!isSelected(side), side.bet.isZero(), side.kind); });
    while (bets.size() > mostSpots && bets.back().bet.isZero()) {
        bets.pop_back();
    }
    const auto alone = std::span(bets).first(bets.size() > mostSpots ? mostSpots - 1 : bets.size());
    std::ranges::sort(alone, {}, &SideBetView::kind);
    std::vector<std::vector<SideBetView>> spots;
    for (const SideBetView& side : bets) {
        spots.resize(std::min(spots.size() + 1, mostSpots));
        spots.back().push_back(side);
    }
    return spots;
}

/// A bet that is decided has left the felt, except while it is being paid.
Money chipsOf(const Moment& moment, std::size_t seat, const SideBetView& side) {
    if (!side.net) {
        return side.bet;
    }
    return moment.sidesPaid.contains({.seat = seat, .kind = side.kind}) ? side.bet + *side.net : Money();
}

/// What these stakes for the next deal came to in the round on show, if they are unchanged. A hand that is alone says
/// it.
Money gainOfTheSame(const Moment& moment, std::size_t seat, const std::vector<SideBetView>& bets) {
    Money gain;
    if (moment.chips == ChipStage::NextBets && !isOneHandAlone(moment.view)) {
        for (const SideBetView& last : moment.view.seats[seat].sideBets) {
            const auto isTheSame = [&](const SideBetView& next) {
                return next.kind == last.kind && next.bet == last.bet;
            };
            gain += std::ranges::any_of(bets, isTheSame) ? last.net.value_or(Money()) : Money();
        }
    }
    return gain;
}

std::optional<ChipSprite> stackOn(const SpotSprite& spot, const Moment& moment, std::size_t seat,
                                  const std::vector<SideBetView>& bets) {
    ChipSprite stack{.foot = spot.centre, .width = 1.5 * spot.radius};
    for (const SideBetView& side : bets) {
        stack.amount += chipsOf(moment, seat, side);
    }
    if (!stack.amount.isPositive()) {
        return std::nullopt;
    }
    stack.label = !spot.bet && spot.hasWon ? spot.result : chipsText(stack.amount);
    if (const Money last = gainOfTheSame(moment, seat, bets); !last.isZero() && !spot.isSelected) {
        stack.label = signedChipsText(last);
        stack.lastStanding = last.isPositive() ? Standing::Won : Standing::Lost;
    }
    // Under a small spot there is no room to read the name too, and its pay card has that.
    if (spot.radius >= 20 && spot.bet) {
        stack.label.prepend(spot.name + u' ');
    }
    return stack;
}

/// For a spot that stands for several bets.
QString nameOfSeveral(bool areAll) {
    return areAll ? QCoreApplication::translate("SideSpots", "Side", "all of a seat's side bets, on one small spot")
                  : QCoreApplication::translate("SideSpots", "Others", "side bets");
}

QList<PayLine> linesFor(const std::vector<SideBetView>& bets) {
    QList<PayLine> lines;
    for (const SideBetView& side : bets) {
        lines << PayLine{.hand = nameOf(side.kind),
                         .odds = side.net ? signedChipsText(*side.net) : chipsText(side.bet)};
    }
    return lines;
}

} // namespace

bool hasSideSpots(const TableView& view, std::size_t seat) {
    return !view.playerAt(seat).computer && !sideBetsOnOffer(view.rules).empty();
}

QRectF placeBeside(const TableView& view, std::size_t seat, std::size_t place, const Geometry& geometry) {
    const int spot = view.seats[seat].spot;
    const auto isNeighbour = [spot](const SeatView& other) { return std::abs(other.spot - spot) == 1; };
    return geometry.besideCircle(spot, place,
                                 spot == 0 || spot == mostSeats - 1 || std::ranges::any_of(view.seats, isNeighbour));
}

void addSideSpots(Scene& scene, const Moment& moment, std::size_t seat, const Geometry& geometry) {
    if (!hasSideSpots(moment.view, seat)) {
        return;
    }
    SpriteKey key{.seat = seat, .index = static_cast<std::size_t>(Stack::Side)};
    std::size_t place = 0;
    for (const std::vector<SideBetView>& bets : betsBySpot(moment, seat)) {
        const std::optional<SideBet> bet = bets.size() == 1 ? std::optional(bets.front().kind) : std::nullopt;
        const Money net = sideNetOf({.sideBets = bets});
        const bool isDecided = std::ranges::any_of(bets, [](const SideBetView& side) { return side.net.has_value(); });
        const QRectF square = placeBeside(moment.view, seat, place++, geometry);
        SpotSprite& spot = scene.sideSpots[key] = {.centre = square.center(),
                                                   .radius = square.width() / 2,
                                                   .bet = bet,
                                                   .several = bet ? QList<PayLine>() : linesFor(bets),
                                                   .name = bet ? nameOf(*bet) : nameOfSeveral(place == 1),
                                                   .colour = scene.seats.at(seat).persona.colour,
                                                   .result = isDecided ? signedChipsText(net) : QString(),
                                                   .hasWon = net.isPositive(),
                                                   .isSelected = bet && bet == selectedAt(moment, seat)};
        if (const std::optional<ChipSprite> stack = stackOn(spot, moment, seat, bets)) {
            scene.chips[key] = *stack;
            spot.isCovered = true;
        }
        if (spot.isSelected) {
            addPayCard(scene, moment.view, key, geometry);
        }
        ++key.index;
    }
}

void addPayCard(Scene& scene, const TableView& view, const SpriteKey& spot, const Geometry& geometry) {
    const auto found = scene.sideSpots.find(spot);
    if (found == scene.sideSpots.end()) {
        return;
    }
    const std::optional<SideBet> bet = found->second.bet;
    PayCard card{.title = found->second.name, .lines = bet ? payTableOf(view.rules, *bet) : found->second.several};
    for (const SideBetView& side : view.seats.at(spot.seat.value_or(0)).sideBets) {
        card.hits = side.kind == bet ? side.hits : card.hits;
    }
    const qreal line = std::max(17.0, 0.034 * geometry.playUnit());
    const QSizeF size(12.5 * line, (static_cast<qreal>(card.lines.size()) + 2) * line);
    const qreal margin = (size.width() / 2) + 4;
    const qreal x = std::max(margin, std::min(found->second.centre.x(), geometry.size().width() - margin));
    card.box =
        rectAround({x, geometry.handRoom({x, x}).bottom() - (0.012 * geometry.playUnit()) - (size.height() / 2)}, size);
    scene.payCard = card;
}

std::optional<SpriteKey> sideSpotAt(const Scene& scene, QPointF point) {
    for (const auto& [key, spot] : scene.sideSpots) {
        if (QLineF(spot.centre, point).length() <= spot.radius) {
            return key;
        }
    }
    return std::nullopt;
}

QString sideWinAt(const Moment& moment, std::size_t seat) {
    SideBetView best;
    for (const SideBetView& side : moment.view.seats[seat].sideBets) {
        if (moment.sidesPaid.contains({.seat = seat, .kind = side.kind}) && side.net > best.net) {
            best = side;
        }
    }
    return hitsText(best);
}

} // namespace holecard
