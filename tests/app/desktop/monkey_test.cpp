#include "support/every_screen.h"
#include "support/monkey.h"
#include "support/waiting.h"

namespace holecard::test {
namespace {

int stepsWanted(int least) {
    return std::max(least, qEnvironmentVariableIntValue("HOLECARD_MONKEY_STEPS"));
}

TEST(Monkey, BreaksNothingAndWhatItPlayedIsSaved) {
    const QTemporaryDir folder;
    TableView played;
    {
        TestWindow table(setupFor("", {.preset = "atlantic-city"}), Speed::Fast, folder.path());
        Monkey monkey(table, qEnvironmentVariableIntValue("HOLECARD_MONKEY_SEED"));
        for (int step = 0; step < stepsWanted(1000) && !testing::Test::HasFailure(); ++step) {
            monkey.act();
        }
        EXPECT_GE(monkey.screensSeen(), 10U);
        EXPECT_FALSE(table.store().problem());
        played = table.core();
    }
    finishBackgroundWork();
    Store store(folder.path());
    Table resumed;
    ASSERT_TRUE(store.attach(resumed));
    EXPECT_THAT(store.takeRepairs(), IsEmpty());
    EXPECT_EQ(resumed.view(), played);
}

// It takes minutes, so it is run before a release.
TEST(Monkey, DISABLED_BreaksNothingOnAnyScreen) {
    int screens = 0;
    handOverEachKindOfScreen([&screens](TestWindow& table) {
        Monkey monkey(table, qEnvironmentVariableIntValue("HOLECARD_MONKEY_SEED") + screens++);
        monkey.stayPut();
        for (int step = 0; step < stepsWanted(60) && !testing::Test::HasFailure(); ++step) {
            monkey.act();
        }
        EXPECT_FALSE(table.store().problem());
    });
    EXPECT_GE(screens, 40);
}

TEST(Monkey, ASeedDoesTheSameAgain) {
    struct Sight {
        TableView core;
        TableView shown;
        qreal progress = 0;
        QString focus;

        bool operator==(const Sight&) const = default;
    };
    const auto watch = [] {
        TestWindow table(setupFor("", {.preset = "atlantic-city"}), Speed::Fast);
        Monkey monkey(table, qEnvironmentVariableIntValue("HOLECARD_MONKEY_SEED"));
        std::vector<Sight> sights;
        while (std::ssize(sights) < stepsWanted(300)) {
            monkey.act();
            const QWidget* focus = QApplication::focusWidget();
            sights.push_back({.core = table.core(),
                              .shown = table.player().moment().view,
                              .progress = table.player().progress(),
                              .focus = focus != nullptr ? focus->objectName() : ""});
        }
        return sights;
    };
    const std::vector<Sight> first = watch();
    const std::vector<Sight> second = watch();
    EXPECT_EQ(std::ranges::mismatch(first, second).in1 - first.begin(), std::ssize(first))
        << "is the first step that differs";
    EXPECT_TRUE(std::ranges::any_of(first, [](const Sight& sight) { return sight.core != sight.shown; }));
}

} // namespace
} // namespace holecard::test
