#include "desktop/felt/hand_layout.h"
#include "desktop/felt/lettering.h"
#include "desktop/felt/scene_builder.h"
#include "support/random_games.h"
#include "support/test_window.h"
#include "support/waiting.h"

#include <set>

namespace holecard::test {
namespace {

/// The felt in windows from the smallest to 4K, in a tall and a very wide one, and beside docked panels.
constexpr std::array feltSizes{QSizeF(720, 380),   QSizeF(800, 482),  QSizeF(1280, 660), QSizeF(1920, 905),
                               QSizeF(3840, 1890), QSizeF(800, 1100), QSizeF(2560, 600), QSizeF(430, 400)};

struct Piece {
    /// Pieces of one group may overlap, as the hands of a seat do.
    std::string group;
    QRectF box;
};

std::string nameOf(const char* kind, const SpriteKey& key) {
    return kind + (key.seat ? std::to_string(*key.seat) : "dealer");
}

std::vector<Piece> piecesOf(const Scene& scene, const Geometry& geometry) {
    std::vector<Piece> pieces{{.group = "shoe", .box = geometry.shoe()},
                              {.group = "tray", .box = geometry.tray()},
                              {.group = "rack", .box = geometry.rack()},
                              {.group = "sign", .box = geometry.sign()}};
    if (!scene.banner.headline.isEmpty()) {
        pieces.push_back({.group = "banner", .box = geometry.centrePanel()});
    }
    for (const auto& [key, card] : scene.cards) {
        pieces.push_back({.group = nameOf("cards ", key), .box = outlineOf(card)});
    }
    for (const auto& [key, tag] : scene.tags) {
        // A tag may lie on its own seat's cards, and on its own circle. It may not cover an index.
        const char* kind = key.index == 0 ? "tag " : "chips ";
        pieces.push_back(
            {.group = nameOf(tag.shape == TagShape::Beside || tag.shape == TagShape::Stacked ? "cards " : kind, key),
             .box = tag.box});
    }
    for (const auto& [key, stack] : scene.chips) {
        pieces.push_back({.group = nameOf("chips ", key), .box = rectAround(stack.foot, QSizeF(1, 0.8) * stack.width)});
    }
    for (const SeatSprite& seat : scene.seats) {
        pieces.push_back({.group = "plate " + seat.name.toStdString(), .box = seat.plate});
    }
    return pieces;
}

void expectNoCollision(const Scene& scene, const Geometry& geometry, const QPainterPath& lettering) {
    const std::vector<Piece> pieces = piecesOf(scene, geometry);
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        ASSERT_TRUE(QRectF({}, geometry.size()).contains(piece->box)) << piece->group << " is off the felt";
        ASSERT_FALSE(scene.banner.headline.isEmpty() && lettering.intersects(piece->box))
            << piece->group << " covers the lettering";
        const auto collides = [&](const Piece& other) {
            return other.group != piece->group && other.box.intersects(piece->box);
        };
        const auto other = std::find_if(pieces.begin(), piece, collides);
        ASSERT_EQ(other, piece) << piece->group << " meets " << other->group;
    }
}

void expectEveryIndexReadable(const Scene& scene, QSizeF cardIndex) {
    for (auto card = scene.cards.begin(); card != scene.cards.end(); ++card) {
        const QRectF index(outlineOf(card->second).topLeft(), cardIndex * 0.98 * card->second.width);
        const auto covers = [&](const auto& other) {
            return std::tie(other.second.inFront, other.first) > std::tie(card->second.inFront, card->first) &&
                   outlineOf(other.second).intersects(index);
        };
        ASSERT_TRUE(std::ranges::none_of(scene.cards, covers)) << nameOf("cards ", card->first);
        const auto hides = [&](const auto& tag) { return tag.second.box.intersects(index); };
        ASSERT_TRUE(std::ranges::none_of(scene.tags, hides)) << nameOf("a tag hides cards ", card->first);
    }
    for (auto tag = scene.tags.begin(); tag != scene.tags.end(); ++tag) {
        const auto meets = [&](const auto& other) { return other.second.box.intersects(tag->second.box); };
        ASSERT_TRUE(std::none_of(std::next(tag), scene.tags.end(), meets)) << nameOf("tags ", tag->first);
    }
}

/// Every card that was dealt is there, all of one size, and within its seat's own stretch of the table.
void expectHandsOverTheirCircles(const Scene& scene, const TableView& view, const Geometry& geometry) {
    std::set<qreal> widths;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        ASSERT_EQ(scene.seats[seat].circle, geometry.circle(view.seats[seat].spot));
        const Span zone = zoneOf(view, seat, geometry);
        for (std::size_t hand = 0; hand < view.seats[seat].hands.size(); ++hand) {
            for (std::size_t index = 0; index < view.seats[seat].hands[hand].cards.size(); ++index) {
                const CardSprite& card = scene.cards.at({.seat = seat, .hand = hand, .index = index});
                widths.insert(card.width);
                ASSERT_TRUE(outlineOf(card).left() > zone.left - 1 && outlineOf(card).right() < zone.right + 1);
            }
        }
    }
    ASSERT_EQ(widths.size(), 1U);
}

void expectTheHandToActInView(const Scene& scene, HandPosition toAct) {
    const SpriteKey hand{.seat = toAct.seat, .hand = toAct.hand};
    const bool isInFront = scene.cards.at(hand).inFront;
    for (const auto& [key, card] : scene.cards) {
        if (key.seat == hand.seat && key.hand > hand.hand && !isInFront) {
            ASSERT_LT(outlineOf(card).intersected(boxOfHand(scene, hand)).height(), 0.16 * outlineOf(card).height());
        }
    }
}

void expectCleanLayouts(const TestTable& table, QSizeF size, QSizeF cardIndex) {
    const Geometry geometry(size);
    QPainterPath lettering;
    for (const QPainterPath& part : letteringParts(letteringFor(table.view().rules), geometry)) {
        lettering.addPath(part);
    }
    for (const Event& event : table.events()) {
        const bool waits = event.kind == EventKind::TurnStarted || event.kind == EventKind::RoundSettled;
        if (waits && !testing::Test::HasFailure()) {
            SCOPED_TRACE(testing::Message() << size.width() << " wide: " << testing::PrintToString(event.view));
            const Scene scene =
                buildScene({.view = event.view, .chips = event.view.turn ? ChipStage::Staked : ChipStage::Paid},
                           geometry, cardIndex);
            expectNoCollision(scene, geometry, lettering);
            expectEveryIndexReadable(scene, cardIndex);
            expectHandsOverTheirCircles(scene, event.view, geometry);
            if (event.view.turn) {
                expectTheHandToActInView(scene, *event.view.turn);
            } else {
                const Moment atRest{
                    .view = event.view, .chips = ChipStage::NextBets, .bets = {.amounts = event.view.lastBets}};
                expectNoCollision(buildScene(atRest, geometry, cardIndex), geometry, lettering);
            }
        }
    }
}

TEST(Layout, NothingCollidesInAnyGameAtAnySize) {
    std::size_t games = 0;
    forRandomGames(
        2, [](TestTable&) {},
        [&](const GameSetup&, const TestTable& table) {
            ++games;
            expectCleanLayouts(table, feltSizes.at(games % feltSizes.size()),
                               games % 2 == 0 ? standardIndex : largeIndex);
        });
}

TEST(Layout, NothingCollidesWhenEverySeatIsInsuredAndSplitsToFourLongHands) {
    for (std::size_t seats = 1; seats <= mostSeats; ++seats) {
        auto table = dealt(
            QString("2 ").repeated(static_cast<int>(seats)) + "A " + QString("2 ").repeated(400),
            {.set = "decks=infinite", .bankrolls = std::vector(seats, 5000.0), .bets = std::vector(seats, 488.0)});
        while (table.view().turn) {
            const TableView& view = table.view();
            const Action onward = view.allows(Action::Split) ? Action::Split : Action::Hit;
            table.play({view.offer ? Action::Insure : onward});
        }
        ASSERT_THAT(table.hands(seats - 1), testing::SizeIs(4));
        expectCleanLayouts(table, feltSizes[1], standardIndex);
        expectCleanLayouts(table, feltSizes[3], largeIndex);
        expectCleanLayouts(table, feltSizes.back(), standardIndex);
    }
}

TEST(Layout, ALonePlayersCardsAreAboutAFifthOfTheWindow) {
    TestWindow window("T 9 6 9");
    window.type(" ");
    for (const QSize size : {QSize(800, 600), QSize(1920, 1080), QSize(3840, 2160)}) {
        window.window().resize(size);
        QCoreApplication::processEvents();
        EXPECT_NEAR(outlineOf(window.scene().cards.at({.seat = 0})).height() / size.height(), 0.2, 0.015);
    }
}

TEST(Layout, ThePromptIsUnderTheMiddleOfTheFelt) {
    TestWindow window("T 9 6 9");
    window.window().resize(1280, 800);
    QCoreApplication::processEvents();
    EXPECT_NEAR(window.centreOf("message").x(), 640, 1);
}

TEST(Layout, AtACrowdedTableTheFirstSeatIsOnTheRightAndTheOneToActIsLifted) {
    TestWindow window(QString("5 ").repeated(16), {.bankrolls = std::vector(7, 100.0)});
    window.deal();
    const CardSprite waiting = window.scene().cards.at({.seat = 1});
    window.type("s");
    const Scene scene = window.scene();
    EXPECT_GT(scene.seats[0].circle.x(), scene.seats[6].circle.x());
    EXPECT_LT(scene.cards.at({.seat = 1}).centre.y(), waiting.centre.y() - 4);
    EXPECT_EQ(scene.cards.at({.seat = 1}).width, waiting.width);
}

TEST(Layout, ASplitAtAFullTableMovesNothingButItsOwnCardsAndMarksThemInItsColour) {
    auto table = dealt("8 T T T T T T 6 8 9 9 9 9 9 9 3 T 2 7",
                       {.bankrolls = std::vector(7, 100.0), .bets = std::vector(7, 5.0)});
    const TableView before = table.view();
    table.play({Action::Split, Action::Double, Action::Hit});
    for (const QSizeF size : feltSizes) {
        const Scene whole = buildScene({.view = before}, Geometry(size));
        const Scene split = buildScene({.view = table.view()}, Geometry(size));
        for (const auto& [key, card] : split.cards) {
            if (key.seat == 0) {
                EXPECT_EQ(card.edge, split.seats[0].persona.colour);
            } else {
                EXPECT_TRUE(card == whole.cards.at(key)) << size.width();
            }
        }
        EXPECT_THAT(split.seats[0].bracket, Not(IsEmpty()));
    }
}

TEST(Layout, SplitHandsAtAFullTableAreCentredKeepTheirTotalsAndClearTheOneToAct) {
    auto table =
        dealt("T T 8 T T T T 9 9 9 8 9 9 9 9 T T 9", {.bankrolls = std::vector(7, 100.0), .bets = std::vector(7, 5.0)});
    table.play({Action::Stand, Action::Stand, Action::Split});
    const Geometry geometry(feltSizes[2]);
    const Scene inPlay = buildScene({.view = table.view()}, geometry);
    const QRectF toAct = outlineOf(inPlay.cards.at({.seat = 2}));
    EXPECT_LT(toAct.intersected(outlineOf(inPlay.cards.at({.seat = 2, .hand = 1}))).height(), 0.15 * toAct.height());
    EXPECT_EQ(inPlay.tags.at({.seat = 2, .hand = 1}).total, "");

    while (table.view().turn) {
        table.play({Action::Stand});
    }
    const Scene settled = buildScene({.view = table.view(), .chips = ChipStage::Paid}, geometry);
    const TagSprite& tag = settled.tags.at({.seat = 2, .hand = 1});
    EXPECT_EQ(tag.total + ' ' + tag.brief, "17 −5");
    const QRectF cards =
        outlineOf(settled.cards.at({.seat = 2})) | outlineOf(settled.cards.at({.seat = 2, .index = 1}));
    EXPECT_NEAR(cards.center().x(), settled.seats[2].circle.x(), 1);
    EXPECT_GT(tag.box.right(), cards.right());
}

TEST(Layout, AtAFullTableEverySplitLiesInTiersWithItsCardsInOneRow) {
    auto table = dealt(QString("8 ").repeated(7) + "6 " + QString("8 ").repeated(7) + QString("T ").repeated(20),
                       {.bankrolls = std::vector(7, 100.0), .bets = std::vector(7, 5.0)});
    while (table.view().turn) {
        table.play({table.view().allows(Action::Split) ? Action::Split : Action::Stand});
    }
    for (const QSizeF size : {feltSizes[1], feltSizes[2], feltSizes[3]}) {
        const HandLayout layout = layOutHands(table.view(), Geometry(size), standardIndex);
        for (const HandGroup& group : layout.seats) {
            EXPECT_TRUE(group.tiered) << size.width();
            EXPECT_EQ(group.hands.at(1).cards.at(0).y(), group.hands.at(1).cards.at(1).y());
        }
    }
}

TEST(Layout, TheFirstTurnLeavesTheOtherSeatsCardsWhereTheyWereDealt) {
    // The first seat has a blackjack, so the turn goes to the second.
    const auto table =
        dealt("A 5 5 5 5 5 5 5 K 5 5 5 5 5 5 5", {.bankrolls = std::vector(7, 100.0), .bets = std::vector(7, 5.0)});
    const auto turn = std::ranges::find(table.events(), EventKind::TurnStarted, &Event::kind);
    ASSERT_NE(turn, table.events().end());
    const Geometry geometry(feltSizes[3]);
    const Scene before = buildScene({.view = std::prev(turn)->view}, geometry, standardIndex);
    const Scene after = buildScene({.view = turn->view}, geometry, standardIndex);
    expectNoCollision(before, geometry, {});
    for (const std::size_t seat : {0, 2, 3, 4, 5, 6}) {
        EXPECT_EQ(outlineOf(before.cards.at({.seat = seat})), outlineOf(after.cards.at({.seat = seat})));
    }
}

std::vector<QRect> boxesOfWidgets(const QWidget& window) {
    std::vector<QRect> boxes;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            boxes.emplace_back(widget->mapTo(&window, QPoint()), widget->size());
        }
    }
    return boxes;
}

TEST(Layout, AResizeIsLaidOutBeforeItsFirstFrameInEveryPhase) {
    TestWindow table("T A 6 9", {.bankrolls = {10}});
    for (const char* keys : {"", " ", "y", "s"}) {
        table.type(keys);
        finishBackgroundWork();
        for (const QSize size : {QSize(1920, 1080), QSize(800, 600)}) {
            table.window().resize(size);
            const std::vector<QRect> atOnce = boxesOfWidgets(table.window());
            const std::map<SpriteKey, CardSprite> cards = table.scene().cards;
            QCoreApplication::processEvents();
            EXPECT_EQ(atOnce, boxesOfWidgets(table.window())) << keys;
            EXPECT_TRUE(cards == table.scene().cards) << keys;
        }
    }
    EXPECT_EQ(table.core().phase, Phase::Over);
}

TEST(Layout, EveryButtonFitsTheWindowAtEverySize) {
    TestWindow window("T 9 6 9", {.preset = "atlantic-city"});
    for (const char* key : {"", " "}) {
        window.type(key);
        for (const QSize size : {QSize(3840, 2160), QSize(800, 1200), QSize(720, 480), QSize(800, 600)}) {
            window.window().resize(size);
            QCoreApplication::processEvents();
            EXPECT_EQ(window.window().size(), size);
            QRegion taken;
            for (const QPushButton* button : window.window().findChildren<QPushButton*>()) {
                const QRect box(button->mapTo(&window.window(), QPoint()), button->size());
                EXPECT_TRUE(!button->isVisible() || (window.window().rect().contains(box) && !taken.intersects(box)))
                    << button->objectName().toStdString() << " at " << size.width();
                taken += button->isVisible() ? box : QRect();
            }
        }
    }
}

} // namespace
} // namespace holecard::test
