#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

TEST(Ties, GoToWhomTheRulesSay) {
    for (const auto& [rule, net] : {std::pair{"ties=push", 0}, {"ties=player", 10}, {"ties=dealer", -10}}) {
        auto table = dealt("T 9 8 9", {.set = rule});
        table.play({Stand});
        EXPECT_EQ(table.net(), net) << rule;
    }
}

TEST(Ties, TwoBlackjacksAlwaysPush) {
    for (const char* rule : {"ties=player", "ties=dealer"}) {
        EXPECT_THAT(dealt("A K K A", {.set = rule}).outcomes(), ElementsAre(Outcome::Push)) << rule;
    }
}

} // namespace
} // namespace holecard::test
