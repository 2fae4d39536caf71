#include "common/computer_seats.h"
#include "desktop/felt/chips.h"
#include "desktop/felt/room.h"
#include "desktop/felt/scene_builder.h"
#include "desktop/felt/table_picture.h"
#include "desktop/widgets/announcer.h"
#include "support/painted_text.h"
#include "support/test_window.h"

#include <QTest>

#include <set>

namespace holecard::test {
namespace {

constexpr SpriteKey insuranceStack{.seat = 0, .index = static_cast<std::size_t>(Stack::Insurance)};

/// Every frame of what the keys set going.
std::vector<Scene> framesOf(TestWindow& window, const QString& keys) {
    std::vector<Scene> frames;
    const QObject context;
    for (const auto signal : {&EventPlayer::stepChanged, &EventPlayer::progressed}) {
        QObject::connect(&window.player(), signal, &context, [&] { frames.push_back(window.scene()); });
    }
    for (const QChar key : keys) {
        window.type(key);
        window.waitUntilStill();
    }
    return frames;
}

bool hasSparks(const Scene& scene) {
    return std::ranges::any_of(scene.cheers, [](const auto& cheer) { return !sparksOf(cheer.second).empty(); });
}

bool hasChipsInTheRack(const Scene& scene, const Geometry& geometry) {
    return std::ranges::any_of(scene.chips,
                               [&](const auto& stack) { return geometry.rack().contains(stack.second.foot); });
}

QStringList wordsOnTheFelt(const TestWindow& window) {
    QStringList words;
    for (const PaintedText& run : textPaintedBy(window.felt())) {
        words << run.text;
    }
    return words;
}

TEST(Felt, TheRackPaysAndCollectsButTakesNoPartInAPush) {
    for (const auto& [cards, usesRack] : {std::pair{"T 9 T 9", true}, {"T 9 7 9", true}, {"T 9 8 9", false}}) {
        TestWindow window(cards, {}, Speed::Fast);
        const Geometry geometry(window.felt().size());
        EXPECT_EQ(std::ranges::any_of(framesOf(window, " s"),
                                      [&](const Scene& frame) { return hasChipsInTheRack(frame, geometry); }),
                  usesRack)
            << cards;
    }
}

TEST(Felt, InsuranceGoesToTheRackAsSoonAsThePeekHasFoundNothing) {
    TestWindow window("T A 9 5", {}, Speed::Fast);
    const Geometry geometry(window.felt().size());
    const std::vector<Scene> frames = framesOf(window, " y");
    EXPECT_TRUE(std::ranges::any_of(frames, [](const Scene& frame) { return frame.chips.contains(insuranceStack); }));
    EXPECT_TRUE(std::ranges::any_of(frames, [&](const Scene& frame) { return hasChipsInTheRack(frame, geometry); }));
    ASSERT_TRUE(window.core().turn);
    EXPECT_FALSE(window.scene().chips.contains(insuranceStack));
    EXPECT_EQ(window.scene().tags.at({.seat = 0, .index = 1}).brief, "Insurance −2.50");
    const std::vector<Scene> playedOn = framesOf(window, "s");
    EXPECT_FALSE(playedOn.at(playedOn.size() / 3).tags.contains({.seat = 0, .index = 1}));
    window.waitUntilStill();
    EXPECT_EQ(announcedIn(window.window()).filter("takes the insurance").size(), 1);
}

TEST(Felt, WithoutAPeekInsuranceStaysUntilTheDealersSecondCard) {
    for (const char* rule : {"hole_card=no-peek", "hole_card=none"}) {
        auto table = dealt("T A 9 2 2 2", {.set = rule});
        table.play({Action::Insure, Action::Stand});
        for (const Event& event : table.events()) {
            if (event.view.isInRound() && event.view.seats[0].insurance.isPositive()) {
                EXPECT_EQ(buildScene({.view = event.view}, Geometry({800, 480})).chips.contains(insuranceStack),
                          event.view.dealer.cards.size() == 1)
                    << rule;
            }
        }
    }
}

TEST(Felt, TheDealersResultIsSaidOnceAndAHandGivesItsReasonWhenItIsPointedAt) {
    TestWindow window("T T T 6 9 8 7 T T", {.bankrolls = {100, 100, 100}});
    window.type("   sss");
    EXPECT_EQ(wordsOnTheFelt(window).filter("Dealer busts").size(), 1);
    EXPECT_EQ(wordsOnTheFelt(window).count("+5"), 3);
    EXPECT_THAT(wordsOnTheFelt(window).filter("Win"), IsEmpty());

    const auto pointTo = [&](QPointF place) {
        QTest::mouseMove(window.window().windowHandle(), window.felt().mapTo(&window.window(), place.toPoint()));
    };
    pointTo(window.scene().cards.at({.seat = 1}).centre);
    EXPECT_THAT(wordsOnTheFelt(window), Contains("Win +5"));
    pointTo({5, 5});
    EXPECT_THAT(wordsOnTheFelt(window).filter("Win"), IsEmpty());
    window.widget("hand-3-1").setFocus(Qt::TabFocusReason);
    EXPECT_EQ(wordsOnTheFelt(window).filter("Dealer busts").size(), 2);
}

TEST(Felt, AHandAloneGivesItsReasonUnasked) {
    TestWindow window("T 9 T 9");
    window.type(" s");
    EXPECT_THAT(wordsOnTheFelt(window), Contains("Win +5"));
    EXPECT_EQ(wordsOnTheFelt(window).filter("20 beats 18").size(), 1);
}

TEST(Felt, TheSignHasTheTableAndItsLimits) {
    const TestWindow window("", {.preset = "downtown"});
    EXPECT_THAT(wordsOnTheFelt(window), testing::IsSupersetOf({"Downtown", "5 – 500"}));
}

TEST(Felt, ABankrollsPilesGrowAndGoDownWithIt) {
    using Piles = std::vector<Pile>;
    EXPECT_TRUE(bankrollPiles(chips(1000), chips(1000)) == (Piles{{chips(100), 10}}));
    EXPECT_TRUE(bankrollPiles(chips(335), chips(1000)) == (Piles{{chips(100), 3}, {chips(25), 1}, {chips(5), 2}}));
    EXPECT_TRUE(bankrollPiles(chips(1500), chips(1000)) == (Piles{{chips(100), 12}, {chips(100), 3}}));
    EXPECT_TRUE(bankrollPiles(chips(0.2), chips(1000)).empty());
    EXPECT_EQ(bankrollPiles(chips(1e12), chips(5)).size(), 3U);
}

TEST(Celebration, ABlackjackHasItsMomentAndAPlainWinNone) {
    TestWindow window("A 9 K 9  T 9 T 9", {}, Speed::Fast);
    EXPECT_TRUE(std::ranges::any_of(framesOf(window, " "), hasSparks));
    EXPECT_THAT(wordsOnTheFelt(window), Contains("Blackjack!"));
    EXPECT_FALSE(std::ranges::any_of(framesOf(window, " s"), hasSparks));
    EXPECT_TRUE(window.scene().cheers.empty());
}

TEST(Celebration, TheNextDealDoesNotWaitForIt) {
    TestWindow window("A 9 K 9  T 9 T 9", {}, Speed::Fast);
    window.type(" ");
    ASSERT_TRUE(TestWindow::clock().passUntil([&] { return hasSparks(window.scene()); }));
    window.type(" ");
    EXPECT_TRUE(window.core().isInRound());
}

TEST(Celebration, ThereIsNoneForAPushOrInARoundThatThePlayerLost) {
    TestWindow pushed("A K K A");
    pushed.type(" ");
    EXPECT_TRUE(pushed.scene().cheers.empty());

    auto table = dealt("A T 9 K 7 9", {.seats = 2, .bets = {10, 100}});
    table.play({Action::Stand});
    ASSERT_THAT(table.outcomes(0), ElementsAre(Outcome::Blackjack));
    EXPECT_FALSE(deservesCheer(table.view(), 0));
}

TEST(Celebration, WithReducedMotionItIsStill) {
    TestWindow window("A 9 K 9", {}, Speed::Fast);
    setAppearance({.reducedMotion = true});
    for (const Scene& frame : framesOf(window, " ")) {
        EXPECT_TRUE(frame.cheers.empty() || frame.cheers == window.scene().cheers);
    }
    EXPECT_EQ(window.scene().cheers.size(), 1U);
    setAppearance({});
}

TEST(Personas, AtAFullTableEveryoneHasANameAPortraitAndAColourOfTheirOwn) {
    for (const char* name : {"Player", "Otis", "Анна"}) {
        GameSetup setup = setupFor("", {});
        setup.players[0].name = name;
        const TestTable table(setup);
        const Persona alone = personasOf(table.view().players).front();
        table.table().changeSeating(withComputersInEmptySeats(table.view()));

        const std::vector<Persona> personas = personasOf(table.view().players);
        std::set<int> portraits;
        std::set<QRgb> colours;
        for (const Persona& persona : personas) {
            portraits.insert(persona.portrait);
            colours.insert(persona.colour.rgb());
            EXPECT_FALSE(Art().picture(portraitName(persona.portrait), 32).isNull());
        }
        EXPECT_EQ(portraits.size(), 7U);
        EXPECT_EQ(colours.size(), 7U);
        EXPECT_EQ(personas.at(3).portrait, alone.portrait);
        EXPECT_TRUE(personas.at(3) == alone || name != std::string("Player")) << "it is like no computer's";
        for (const std::size_t computer : {0, 1, 2, 4, 5, 6}) {
            EXPECT_TRUE(personas.at(computer) == personasOf({table.view().players.at(computer)}).front());
            const int turn = std::abs(personas.at(computer).colour.hue() - personas.at(3).colour.hue());
            EXPECT_GE(std::min(turn, 360 - turn), 20) << name;
        }
    }
}

TEST(Personas, TwoPlayersNeverHaveColoursThatAreAlike) {
    for (const char* name : {"Ann", "Bob", "Player 2", "Cy", "Dee", "Eve", "Flo", "Gus"}) {
        const std::vector<Persona> pair = personasOf({{.name = "Player"}, {.name = name}});
        const int turn = std::abs(pair[0].colour.hue() - pair[1].colour.hue());
        EXPECT_GE(std::min(turn, 360 - turn), 65) << name;
    }
}

TEST(Personas, ANameHasTheSameOneInEveryRun) {
    EXPECT_TRUE(personasOf({{.name = "Player"}}).front() == (Persona{.portrait = 0, .colour = 0x6fb7f0}));
    EXPECT_EQ(personasOf({{.name = "Monty", .computer = true}}).front().portrait, 4);
}

TEST(Rooms, EachTableHasItsOwnWithPrintThatCanBeRead) {
    std::vector<std::optional<PresetId>> tables{std::nullopt};
    for (const Preset& preset : presets()) {
        tables.emplace_back(preset.id);
    }
    std::set<QRgb> cloths;
    std::set<QRgb> rails;
    for (const std::optional<PresetId> table : tables) {
        const Room room = roomOf(table, {});
        cloths.insert(room.cloth.lit.rgb());
        rails.insert(room.rail.rgb());
        EXPECT_GE(contrastOf(room.cloth.print, room.cloth.lit), 4.5) << room.emblem.toStdString();
        EXPECT_FALSE(Art().picture(emblemName(room.emblem), 32).isNull()) << room.emblem.toStdString();
    }
    EXPECT_EQ(cloths.size(), tables.size());
    EXPECT_EQ(rails.size(), tables.size());
}

TEST(Rooms, TheFeltFollowsTheTableUnlessThePlayerChoseOne) {
    TestWindow window("", {.preset = "downtown"});
    const auto cloth = [&] { return window.felt().grab().toImage().pixelColor(window.felt().width() / 2, 110); };
    EXPECT_GT(cloth().red(), 2 * cloth().blue());
    window.choose("table-six-deck");
    EXPECT_GT(cloth().blue(), 2 * cloth().red());
    setAppearance({.felt = Felt::Green});
    EXPECT_GT(cloth().green(), cloth().blue() + 20);
    setAppearance({});
}

TEST(Rooms, APictureOfOneHasTheSizeThatIsAskedFor) {
    const QPixmap picture = tablePicture({}, {170, 96}, 2);
    EXPECT_EQ(picture.deviceIndependentSize(), QSizeF(170, 96));
    EXPECT_NE(picture.toImage(), tablePicture({.decks = 3}, {170, 96}, 2).toImage());
}

} // namespace
} // namespace holecard::test
