#include "desktop/felt/scene_builder.h"

#include "common/ending_words.h"
#include "common/extra_seats.h"
#include "common/side_bet_words.h"
#include "common/table_words.h"
#include "desktop/felt/chips.h"
#include "desktop/felt/hand_fan.h"
#include "desktop/felt/hand_layout.h"
#include "desktop/felt/room.h"
#include "desktop/felt/side_spots.h"
#include "desktop/felt/steps.h"
#include "game/side_betting.h"
#include "table/game_setup.h"

#include <QCoreApplication>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace holecard {
namespace {

class SceneBuilder {
    Q_DECLARE_TR_FUNCTIONS(SceneBuilder)

public:
    SceneBuilder(const Moment& moment, const Geometry& geometry, QSizeF cardIndex)
        : m_moment(&moment),
          m_view(&moment.view),
          m_geometry(geometry),
          m_unit(geometry.playUnit()),
          m_cardIndex(cardIndex),
          m_personas(personasOf(moment.view.players)),
          m_layout(layOutHands(moment.view, geometry, cardIndex)) {}

    Scene build() {
        m_scene.room = presetOf(m_view->rules);
        m_scene.sign = signFor(m_view->rules);
        m_scene.shoe = m_view->shoe;
        m_scene.cutCardOut = m_view->shoe.cutCardOut ? 1 : 0;
        m_scene.chipStage = m_moment->chips;
        if (m_view->phase == Phase::Over) {
            m_scene.banner = endingOf(*m_view);
        } else {
            m_scene.lettering = letteringFor(m_view->rules);
        }
        addDealer();
        for (std::size_t seat = 0; seat < m_view->seats.size(); ++seat) {
            addSeat(seat);
            addHands(seat);
            addInsuranceTag(seat);
            addChips(seat);
            addSideSpots(m_scene, *m_moment, seat, m_geometry);
        }
        for (int spot = 0; spot < mostSeats && m_moment->chips == ChipStage::NextBets; ++spot) {
            if (withSeatAt(*m_view, spot, m_moment->bets.selectedSeat)) {
                m_scene.openSpots.push_back(spot);
            }
        }
        return m_scene;
    }

private:
    void addDealer() {
        if (!m_view->dealer.cards.empty()) {
            addDealersHand();
        } else if (m_view->phase == Phase::Betting && m_view->roundsSettled == 0) {
            addSpread();
        }
        if (m_view->bank) {
            m_scene.chips[{}] = {.amount = *m_view->bank,
                                 .foot = m_geometry.bank(),
                                 .width = m_geometry.chipWidth(),
                                 .label = tr("Bank %1").arg(chipsText(*m_view->bank))};
        }
    }

    void addDealersHand() {
        const DealerView& dealer = m_view->dealer;
        const QRectF room = m_geometry.dealerCards();
        FanRequest request{.cards = dealer.cards.size() + (dealer.holeCardDown ? 1 : 0),
                           .cardWidth = room.height() / cardAspect,
                           .room = room.width(),
                           .widestStep = 1.06,
                           .index = m_cardIndex};
        std::optional<Fan> fan = fanOut(request);
        while (!fan || fan->size.height() > 1.001 * room.height()) {
            request.cardWidth *= nextSmallerCard;
            fan = fanOut(request);
        }
        const QRectF box = rectAround(room.center(), fan->size);
        for (QPointF& centre : fan->centres) {
            centre += box.topLeft();
        }
        addCards({}, {dealer.cards.begin(), dealer.cards.end()}, fan->centres, {.width = request.cardWidth});

        const qreal right = box.left() - (0.016 * m_unit);
        const qreal left = std::max(right - (0.26 * m_unit), m_geometry.tray().right() + 1);
        const qreal top = std::max(room.center().y() - (0.026 * m_unit), m_geometry.sign().bottom() + 1);
        m_scene.tags[{}] = {.box = {left, top, right - left, 0.1 * m_unit},
                            .shape = TagShape::Dealers,
                            .total = dealerTotalText(*m_view),
                            .verdict = {.headline = dealerVerdict(*m_view)}};
    }

    /// A table that waits for its first deal has cards spread across it, as in a casino. They are only for show.
    void addSpread() {
        const int ranks = sizeOf(m_view->rules.deck) / suitCount;
        for (int place = 0; place < ranks; ++place) {
            const qreal width = 0.152 * m_geometry.unit();
            const qreal fromCentre = place - ((ranks - 1) / 2.0);
            const qreal x = m_geometry.centreX() + (fromCentre * 0.55 * width);
            const qreal slope = (m_geometry.railTop(x + 1) - m_geometry.railTop(x - 1)) / 2;
            constexpr std::array suits{Suit::Spades, Suit::Diamonds, Suit::Clubs, Suit::Hearts};
            m_scene.cards[{.hand = spreadHand, .index = static_cast<std::size_t>(place)}] = {
                .face = Card{.rank = cardOfNewDeck((place + 1) % ranks, m_view->rules.deck).rank,
                             .suit = suits.at(place % suitCount)},
                .centre = {x, m_geometry.handRoom({x, x}).center().y()},
                .width = width,
                .imageWidth = width,
                .angle = qRadiansToDegrees(std::atan(slope))};
        }
    }

    void addCards(SpriteKey key, const std::vector<std::optional<Card>>& faces, const std::vector<QPointF>& centres,
                  CardSprite sprite) {
        sprite.imageWidth = sprite.width;
        for (; key.index < centres.size(); ++key.index) {
            sprite.face = key.index < faces.size() ? faces[key.index] : std::nullopt;
            sprite.centre = centres[key.index];
            m_scene.cards[key] = sprite;
        }
    }

    [[nodiscard]] QPointF circleOf(std::size_t seat) const { return m_geometry.circle(m_view->seats[seat].spot); }
    [[nodiscard]] const Persona& personaAt(std::size_t seat) const { return m_personas.at(m_view->seats[seat].player); }

    [[nodiscard]] bool isAsked(std::size_t seat) const {
        const bool betting = m_moment->chips == ChipStage::NextBets && m_moment->bets.selectedSeat == seat;
        return m_view->seats.size() > 1 && (betting || (m_view->turn && m_view->turn->seat == seat));
    }

    /// As wide as it may be while it stays centred on x.
    static qreal widthWithin(Span zone, qreal x, qreal widest) {
        return std::min({widest, 2 * (x - zone.left), 2 * (zone.right - x)});
    }

    void addSeat(std::size_t seat) {
        // A player's seats are side by side, and have one plate between them.
        const std::vector<SeatView>& seats = m_view->seats;
        const std::size_t first = std::ranges::find(seats, seats[seat].player, &SeatView::player) - seats.begin();
        const std::size_t last = first + std::ranges::count(seats, seats[seat].player, &SeatView::player) - 1;
        const qreal x = std::midpoint(circleOf(first).x(), circleOf(last).x());
        const Span zone{zoneOf(*m_view, last, m_geometry).left, zoneOf(*m_view, first, m_geometry).right};
        // Where the rail curves, a wide plate would reach the side spots of its outer seats.
        const qreal widest =
            std::min(0.39 * m_unit, last > first && hasSideSpots(*m_view, seat) ? m_geometry.spotSpacing() : m_unit);
        const qreal width = widthWithin(zone, x, widest) + (0.008 * m_geometry.unit());

        const PlayerView& player = m_view->playerAt(seat);
        const bool betting = m_view->rules.betting;
        m_scene.seats.push_back(
            {.circle = circleOf(seat),
             .persona = personaAt(seat),
             .plate = rectAround(m_geometry.plateCentre(x), {width, std::min(0.082 * m_unit, width / 2.6)}),
             .name = nameOf(player),
             .bankroll = betting ? chipsText(player.bankroll) : QString(),
             .chips = betting ? bankrollPiles(player.bankroll, player.startingBankroll) : std::vector<Pile>(),
             .sharesPlate = seat != first,
             .highlighted = isAsked(seat)});
        for (std::size_t own = first; own <= last; ++own) {
            m_scene.seats.back().plateLit |= isAsked(own);
        }
    }

    void addHands(std::size_t seat) {
        const HandGroup& group = m_layout.seats[seat];
        const QPointF circle = circleOf(seat);
        if (m_view->seats[seat].hands.empty() && m_view->isInRound()) {
            const qreal width = widthWithin(zoneOf(*m_view, seat, m_geometry), circle.x(), 0.25 * m_unit);
            m_scene.tags[{.seat = seat, .index = 1}] = {.box = rectAround(circle, {width, 0.04 * m_unit}),
                                                        .verdict = {.headline = tr("Sits out")},
                                                        .brief = tr("Sits out")};
        }
        for (std::size_t hand = 0; hand < group.hands.size(); ++hand) {
            addHand({.seat = seat, .hand = hand}, group);
        }
        if (group.hands.size() > 1) {
            m_scene.seats.back().bracket = group.feet;
        }
    }

    void addHand(HandPosition position, const HandGroup& group) {
        const HandView& hand = m_view->seats[position.seat].hands[position.hand];
        const HandPlace& place = group.hands[position.hand];
        if (place.cards.empty()) {
            return;
        }
        SpriteKey key{.seat = position.seat, .hand = position.hand};
        const bool toAct = m_view->turn == position ||
                           (m_view->phase == Phase::Swap && m_view->turn && m_view->turn->seat == position.seat);
        const QColor colour = personaAt(position.seat).colour;
        std::vector<std::optional<Card>> faces(hand.faceDown);
        faces.insert(faces.end(), hand.cards.begin(), hand.cards.end());
        addCards(key, faces, place.cards,
                 {.width = m_layout.cardWidth,
                  .glow = toAct ? 1.0 : 0.0,
                  .edge = group.hands.size() > 1 ? colour : QColor(),
                  .inFront = place.inFront});

        TagSprite& tag = m_scene.tags[key] = {.box = place.tag,
                                              .shape = group.tiered ? TagShape::Beside : TagShape::Under,
                                              .total = totalText(*m_view, position),
                                              .verdict = verdictOn(*m_view, hand),
                                              .brief = briefVerdictOn(*m_view, hand),
                                              .colour = colour,
                                              .toAct = toAct};
        if (hand.result) {
            tag.standing = standingOf(hand.result->outcome);
        } else if (hand.total.isBust()) {
            tag.standing = Standing::Lost;
        } else if (group.tiered && !toAct && hand.cards.size() == 1) {
            // Its index says as much.
            tag.total.clear();
        } else if (hand.bet.isZero() && hand.free.isPositive()) {
            tag.total = tr("%1 free", "the total of a hand that the house has staked").arg(tag.total);
        }
        if (group.tiered && !tag.brief.isEmpty()) {
            keepOffTheCards(tag, group.hasRoomUnderTags);
        }
        const QString sideWin = position.hand == 0 ? sideWinAt(*m_moment, position.seat) : QString();
        if (!sideWin.isEmpty() ||
            (m_moment->chips != ChipStage::Staked && hand.blackjack && deservesCheer(*m_view, position.seat))) {
            const QPointF centre = (place.cards.front() + place.cards.back()) / 2;
            m_scene.cheers[key] = {.centre = centre, .cardWidth = m_layout.cardWidth, .words = sideWin};
        }
        if (hand.result && isOneHandAlone(*m_view)) {
            spellOut(tag, position.seat);
        }
        if (place.lastSideways) {
            key.index = place.cards.size() - 1;
            m_scene.cards[key].angle = -90;
        }
    }

    /// Side by side, a total and a result would lie across them.
    static void keepOffTheCards(TagSprite& tag, bool hasRoomUnder) {
        if (hasRoomUnder) {
            tag.shape = TagShape::Stacked;
            tag.box.setHeight(stackedTagHeights * tag.box.height());
        } else {
            tag.verdict.headline = std::exchange(tag.total, {}) + captionSeparator.toString() + tag.verdict.headline;
        }
    }

    void spellOut(TagSprite& tag, std::size_t seat) const {
        const qreal width = widthWithin(zoneOf(*m_view, seat, m_geometry), tag.box.center().x(), 0.95 * m_unit);
        tag.box = rectAround(tag.box.center(), {width, tag.box.height()});
        // Neither a blackjack's ribbon nor the dealer's tag is repeated.
        tag.brief = m_view->rules.betting && deservesCheer(*m_view, seat) ? tag.brief : tag.verdict.headline;
        tag.detail = tag.verdict.reason == dealerVerdict(*m_view) ? QString() : tag.verdict.reason;
        tag.aside = sideResultText(m_view->seats[seat]);
        if (const Money net = sideNetOf(m_view->seats[seat]); !net.isZero()) {
            tag.asideStanding = net.isPositive() ? Standing::Won : Standing::Lost;
        }
    }

    void addInsuranceTag(std::size_t seat) {
        const SeatView& view = m_view->seats[seat];
        if (view.insurance.isZero()) {
            return;
        }
        const std::optional<Money> net = knownInsuranceNet(*m_view, seat);
        // Its loss is noted until the seat plays on, and again with the results.
        const bool awaitsFirstPlay = m_view->turn && m_view->turn->seat == seat && view.hands.size() == 1 &&
                                     view.hands.front().cards.size() == 2;
        if (net && !net->isPositive() && m_view->isInRound() && !awaitsFirstPlay) {
            return;
        }
        const QPointF circle = circleOf(seat);
        const qreal left = circle.x() + (0.62 * m_geometry.circleRadius());
        const qreal room = zoneOf(*m_view, seat, m_geometry).right - left;
        const bool hasSpots = hasSideSpots(*m_view, seat);
        QRectF box(left, circle.y() + ((hasSpots ? 0.046 : -0.059) * m_unit), 0.24 * m_unit, 0.033 * m_unit);
        const auto meetsIt = [&box](const auto& entry) { return entry.second.box.intersects(box); };
        const auto coversIt = [&box](const auto& entry) { return outlineOf(entry.second).intersects(box); };
        const bool inWords = !hasSpots && room > box.width() && std::ranges::none_of(m_scene.tags, meetsIt) &&
                             std::ranges::none_of(m_scene.cards, coversIt);
        if (!inWords) {
            box.setRight(circle.x() + (m_geometry.spotSpacing() / 2));
        }
        const QString amount = net ? signedChipsText(*net) : chipsText(view.insurance);
        const QString words = insuranceText(*m_view, seat);
        TagSprite tag{.box = box,
                      .shape = TagShape::Insurance,
                      .verdict = {.headline = words},
                      .brief = inWords ? words : amount};
        tag.box.moveBottom(std::min(tag.box.bottom(), m_scene.seats.back().plate.top() - 0.5));
        if (net) {
            tag.standing = net->isPositive() ? Standing::Won : Standing::Lost;
        }
        m_scene.tags[{.seat = seat, .index = 1}] = tag;
    }

    void addChips(std::size_t seat) {
        if (m_moment->chips == ChipStage::NextBets) {
            const Money bet = m_moment->bets.amounts.at(seat);
            addStack(seat, Stack::Bet, bet);
            if (m_view->rules.swap && bet.isPositive()) {
                addStack(seat, Stack::Bet, bet);
                m_scene.chips[{.seat = seat}].label = "2 × " + chipsText(bet);
            }
            return;
        }
        if (m_moment->chips == ChipStage::Collected) {
            return;
        }
        const SeatView& view = m_view->seats[seat];
        const bool paid = m_moment->chips == ChipStage::Paid;
        const auto addWager = [&](Stack stake, Money amount, Money net) {
            addStack(seat, stake, amount + std::min(net, Money()));
            addStack(seat, Stack::Payout, paid ? net : Money());
        };
        for (const HandView& hand : view.hands) {
            addWager(Stack::Bet, hand.bet, paid && hand.result ? hand.result->net : Money());
            addStack(seat, Stack::Free, paid ? Money() : hand.free);
        }
        addWager(Stack::Insurance, view.insurance, knownInsuranceNet(*m_view, seat).value_or(Money()));
    }

    /// Adds to the stack if it is there already.
    void addStack(std::size_t seat, Stack stack, Money amount) {
        if (!amount.isPositive()) {
            return;
        }
        ChipSprite& sprite = m_scene.chips[{.seat = seat, .index = static_cast<std::size_t>(stack)}];
        sprite.amount += amount;
        sprite.foot = circleOf(seat);
        sprite.width = m_geometry.chipWidth();
        if (stack == Stack::Bet) {
            sprite.label = chipsText(sprite.amount);
            return;
        }
        // Winnings stand to the left of the bet and the rest to its right, unless side bets leave only one place.
        const qreal beside = std::min(1.85 * m_geometry.circleRadius(), 0.355 * m_geometry.spotSpacing());
        sprite.width = std::min(0.9 * sprite.width, 0.27 * m_geometry.spotSpacing());
        sprite.foot += QPointF(stack == Stack::Payout ? -beside : beside, 0.012 * m_unit);
        if (hasSideSpots(*m_view, seat)) {
            const QRectF square = placeBeside(*m_view, seat, 3, m_geometry);
            sprite.foot = square.center();
            sprite.width = 0.75 * square.width();
        }
        sprite.isFree = stack == Stack::Free;
        sprite.label = sprite.isFree ? chipsText(sprite.amount) : QString();
    }

    const Moment* m_moment;
    const TableView* m_view;
    Geometry m_geometry;
    qreal m_unit;
    QSizeF m_cardIndex;
    std::vector<Persona> m_personas;
    HandLayout m_layout;
    Scene m_scene;
};

} // namespace

Scene buildScene(const Moment& moment, const Geometry& geometry, QSizeF cardIndex) {
    return SceneBuilder(moment, geometry, cardIndex).build();
}

QRectF boxOfHand(const Scene& scene, const SpriteKey& hand) {
    QRectF box;
    for (const auto& [key, card] : scene.cards) {
        if (key.seat == hand.seat && key.hand == hand.hand) {
            box |= outlineOf(card);
        }
    }
    return box;
}

} // namespace holecard
