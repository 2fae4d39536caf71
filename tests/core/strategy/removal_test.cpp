#include "strategy/removal.h"

#include <gmock/gmock.h>

namespace holecard::test {
namespace {

// Peter Griffin, The Theory of Blackjack, for one deck with no double after a split.
TEST(RemovalEffects, AreGriffins) {
    const KindChances published{-0.0061, 0.0038, 0.0044, 0.0055, 0.0069, 0.0046, 0.0028, 0, -0.0018, -0.0051};
    EXPECT_THAT(RemovalEffects({.doubleAfterSplit = false}).onTheGain(),
                testing::Pointwise(testing::DoubleNear(0.0004), published));
}

// From blackjackapprenticeship.com, in the order of `countingSystems`.
TEST(RemovalEffects, GiveEachSystemItsPublishedMeasures) {
    const std::vector<SystemMeasures> published{{.97, .51, .76}, {.98, .55, .78}, {.88, .61, .85}, {.91, .67, .91},
                                                {.92, .67, .85}, {.96, .63, .85}, {.99, .56, .72}, {.98, .54, .78}};
    const RemovalEffects effects({.doubleAfterSplit = false});
    for (std::size_t system = 0; system < published.size(); ++system) {
        SCOPED_TRACE(countingSystems.at(system).key);
        const SystemMeasures ours = effects.measure(countingSystems.at(system).tags);
        EXPECT_NEAR(ours.bettingCorrelation, published[system].bettingCorrelation, 0.01);
        EXPECT_NEAR(ours.playingEfficiency, published[system].playingEfficiency, 0.02);
        EXPECT_NEAR(ours.insuranceCorrelation, published[system].insuranceCorrelation, 0.005);
    }
}

TEST(RemovalEffects, FollowTheRules) {
    const KindChances usual = RemovalEffects(Rules()).onTheGain();
    EXPECT_GT(RemovalEffects({.blackjackPays = BlackjackPays::SixToFive}).onTheGain()[aceKind], usual[aceKind] + 0.002);
}

} // namespace
} // namespace holecard::test
