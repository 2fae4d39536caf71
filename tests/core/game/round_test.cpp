#include "game/round.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

using enum Action;

Round::Dealing from(std::vector<Rank> ranks) {
    return {
        .draw = [ranks = std::move(ranks), next = std::size_t{0}]() mutable { return Card{.rank = ranks.at(next++)}; }};
}

TEST(Round, ACopyPlaysOnByItself) {
    Round round({}, {chips(100)}, std::array{Round::Entry{.bet = chips(10)}});
    round.deal(from({Rank::Ten, Rank::Nine, Rank::Six, Rank::Ten}));

    Round copy = round;
    EXPECT_EQ(copy.play(Hit, from({Rank::Five})), std::nullopt);
    EXPECT_EQ(round.play(Stand, from({})), std::nullopt);
    EXPECT_THAT(copy.bankrolls(), ElementsAre(chips(110)));
    EXPECT_THAT(round.bankrolls(), ElementsAre(chips(90)));
    EXPECT_EQ(round.play(Stand, from({})), RefusalReason::NoRound);
}

TEST(Round, AHandStopsByItselfAtTwentyOneSoftOrHard) {
    for (const char* cards : {"A 9 5 8 5", "T 9 5 8 6"}) {
        auto table = dealt(cards);
        table.play({Hit});
        EXPECT_THAT(table.outcomes(), ElementsAre(Outcome::Win));
    }
}

TEST(Round, ActionsOutOfTurnAreRefused) {
    auto table = seated("T 9 9 8");
    EXPECT_EQ(table.tryAction(Hit), RefusalReason::NoRound);
    table.play({Deal});
    EXPECT_EQ(table.tryDeal({chips(10)}), RefusalReason::RoundInProgress);
}

TEST(Round, TheRecordCountsEachHand) {
    auto table = dealt("8 9 8 T 8 A T 3 T");
    table.play({Split, Split, Stand, Stand, Hit});
    EXPECT_EQ(table.view().players[0].record, (Record{.won = 1, .pushed = 1, .lost = 1}));
}

} // namespace
} // namespace holecard::test
