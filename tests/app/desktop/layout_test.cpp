#include "desktop/felt/lettering.h"
#include "desktop/felt/scene_builder.h"
#include "support/random_games.h"
#include "support/test_window.h"

namespace holecard::test {
namespace {

/// The felt in windows from the smallest to 4K, and in a tall and a very wide one.
constexpr std::array feltSizes{QSizeF(720, 380),   QSizeF(800, 482),  QSizeF(1280, 660), QSizeF(1920, 905),
                               QSizeF(3840, 1890), QSizeF(800, 1100), QSizeF(2560, 600)};

struct Piece {
    /// Pieces of one group may overlap, as the cards of a hand do.
    std::string group;
    QRectF box;
};

std::string nameOf(const char* kind, const SpriteKey& key) {
    return kind + (key.seat ? std::to_string(*key.seat) : "dealer") + '.' + std::to_string(key.hand);
}

std::vector<Piece> piecesOf(const Scene& scene, const Geometry& geometry) {
    std::vector<Piece> pieces{{.group = "shoe", .box = geometry.shoe()}, {.group = "tray", .box = geometry.tray()}};
    if (!scene.banner.headline.isEmpty()) {
        pieces.push_back({.group = "banner", .box = geometry.centrePanel()});
    }
    for (const auto& [key, card] : scene.cards) {
        pieces.push_back({.group = nameOf("cards ", key), .box = outlineOf(card)});
    }
    for (const auto& [key, tag] : scene.tags) {
        pieces.push_back({.group = nameOf(key.index == 0 ? "tag " : "insurance ", key), .box = tag.box});
    }
    for (const auto& [key, stack] : scene.chips) {
        pieces.push_back({.group = nameOf("chips ", key), .box = rectAround(stack.foot, QSizeF(1, 0.8) * stack.width)});
    }
    for (std::size_t seat = 0; seat < scene.seats.size(); ++seat) {
        pieces.push_back({.group = nameOf("plate ", {.seat = seat}), .box = scene.seats[seat].plate});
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
        const auto covers = [&](const auto& later) { return outlineOf(later.second).intersects(index); };
        ASSERT_TRUE(std::none_of(std::next(card), scene.cards.end(), covers)) << nameOf("cards ", card->first);
    }
}

void expectCleanLayouts(const TestTable& table, QSizeF size, QSizeF cardIndex) {
    const Geometry geometry(size);
    const QPainterPath lettering = letteringPath(letteringFor(table.view().rules), geometry);
    for (const Event& event : table.events()) {
        const bool waits = event.kind == EventKind::TurnStarted || event.kind == EventKind::RoundSettled;
        if (waits && !testing::Test::HasFailure()) {
            SCOPED_TRACE(testing::Message() << size.width() << " wide: " << testing::PrintToString(event.view));
            const Scene scene =
                buildScene({.view = event.view, .chips = event.view.turn ? ChipStage::Staked : ChipStage::Paid},
                           geometry, cardIndex);
            expectNoCollision(scene, geometry, lettering);
            expectEveryIndexReadable(scene, cardIndex);
            if (!event.view.turn) {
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

TEST(Layout, AtACrowdedTableTheFirstSeatIsOnTheRightAndTheOneToActIsLarger) {
    TestWindow window(QString("5 ").repeated(16), {.bankrolls = std::vector(7, 100.0)});
    window.type(" s");
    const Scene scene = window.scene();
    EXPECT_GT(scene.seats[0].circle.x(), scene.seats[6].circle.x());
    EXPECT_GT(scene.cards.at({.seat = 1}).width, 1.2 * scene.cards.at({.seat = 0}).width);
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

std::vector<QRect> boxesOfButtons(const QWidget& window) {
    std::vector<QRect> boxes;
    for (const QPushButton* button : window.findChildren<QPushButton*>()) {
        if (button->isVisible()) {
            boxes.emplace_back(button->mapTo(&window, QPoint()), button->size());
        }
    }
    return boxes;
}

TEST(Layout, AResizeIsLaidOutBeforeItsFirstFrame) {
    TestWindow table("");
    for (const QSize size : {QSize(1920, 1080), QSize(800, 600)}) {
        table.window().resize(size);
        const std::vector<QRect> atOnce = boxesOfButtons(table.window());
        QCoreApplication::processEvents();
        EXPECT_EQ(atOnce, boxesOfButtons(table.window()));
    }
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
