#include "game/round.h"
#include "sim/fast_round.h"
#include "strategy/basic_player.h"
#include "support/random_choices.h"
#include "support/random_games.h"

#include <algorithm>

namespace holecard::test {
namespace {

using enum Action;

/// Nonsense as strategy, so that every action comes up in every sort of hand.
std::vector<IndexPlay> randomPlays(const Chart& chart) {
    std::vector<IndexPlay> plays{{.action = Insure, .index = between(-1, 1)}};
    for (const ChartPart part : allChartParts) {
        for (const ChartRow row : chart.rows(part)) {
            for (const Action action : {Stand, Double, Split, Surrender}) {
                plays.push_back({.cell = ChartCell{.row = row,
                                                   .up = chart.columns().at(
                                                       between(0, static_cast<int>(chart.columns().size()) - 1))},
                                 .action = action,
                                 .index = between(-1, 1),
                                 .rising = between(0, 1) == 1});
            }
        }
    }
    return plays;
}

/// The same cards through the real `Round`, for players who count what it shows them.
RoundResult playForReal(const Playbook& playbook, const CountingMethod& method, Seating seating,
                        const LaidOutShoe& shoe, std::size_t start) {
    const Rules& rules = playbook.rules();
    const Counter counter(method, stockOf(rules));
    int running = counter.start();
    int unseen = stockOf(rules).size();
    auto next = static_cast<std::size_t>(shoe.burned);
    const auto draw = [&] {
        Card card = cardOfKind(shoe.cards.at(next));
        card.suit = shoe.suits.empty() ? card.suit : shoe.suits.at(next);
        ++next;
        return card;
    };
    const auto see = [&](Card card) {
        running += method.tags.of(card);
        --unseen;
    };
    while (next < start) {
        see(draw());
    }
    const Round::Dealing dealing{.draw = draw, .notify = [&](const Happening& happening) {
                                     if (happening.card) {
                                         see(*happening.card);
                                     }
                                 }};
    Round round(rules, {chips(1e6)}, std::vector(seating.seats, Round::Entry{.bet = chips(tenthsInABet)}));
    round.deal(dealing);
    TableView view{.rules = rules};
    for (round.showOn(view); !round.isSettled(); round.showOn(view)) {
        const int count = counter.count(running, unseen);
        const std::optional<ChartCell> cell = chartCellAt(view);
        const Action byCount = cell ? playbook.choose(*cell, count, view.legal) : playbook.answerToInsurance(count);
        if (round.play(view.phase == Phase::Swap ? basicAction(view, playbook.chart()) : byCount, dealing)) {
            ADD_FAILURE() << "the playbook chose an illegal action";
            break;
        }
    }
    Money net;
    for (const SeatView& seat : std::span(view.seats).last(seating.own)) {
        net += seat.net.value_or(Money());
    }
    return {.net = static_cast<int>(net.wholeChips()), .end = next};
}

TEST(FastRound, SettlesTheSameCardsAsRoundDoes) {
    // Each needs a chart, which is slow under the sanitizers.
    int ruleSetsLeft = 120;
    forManyChoices([&] {
        if (ruleSetsLeft-- <= 0) {
            return;
        }
        const Rules rules = randomRules();
        const int seats = between(1, mostSeats);
        const CountingMethod method{.tags = countingSystems.at(between(0, countingSystems.size() - 1)).tags,
                                    .judging = static_cast<Judging>(between(0, 3)),
                                    .rounding = static_cast<Rounding>(between(0, 2))};
        const Chart chart(rules);
        const Playbook playbook(chart, between(0, 1) == 0 ? randomPlays(chart) : std::vector<IndexPlay>());
        const FastRound fast(playbook, method);
        FastShoe shoe(rules, seats, method, FastRandom(RandomStream("test", between(0, 1'000'000))));
        std::size_t start = shoe.cut();
        for (int played = 0; played < 400 / seats;) {
            if (start >= shoe.cut()) {
                shoe.shuffle();
                start = static_cast<std::size_t>(shoe.laidOut().burned);
            }
            const Seating seating{.seats = seats, .own = 1 + (played % std::min(seats, mostHandsOfARamp))};
            const RoundResult result = fast.play(shoe.laidOut(), start, seating);
            if (result.end > shoe.ready()) {
                shoe.prepareMore(start);
                continue;
            }
            const RoundResult real = playForReal(playbook, method, seating, shoe.laidOut(), start);
            ASSERT_EQ(std::pair(result.net, result.end), std::pair(real.net, real.end));
            start = result.end;
            ++played;
        }
    });
}

TEST(FastShoe, AnEmptyShoeIsRefilledFromTheDiscardsAndThenAnew) {
    FastShoe shoe({.decks = 1, .penetration = 90}, mostSeats, std::nullopt, FastRandom(RandomStream("test", 0)));
    const auto kindsIn = [&](std::size_t begin, std::size_t end) {
        KindCounts counts{};
        for (std::size_t position = begin; position < end; ++position) {
            ++counts.at(shoe.laidOut().cards.at(position));
        }
        return counts;
    };
    shoe.shuffle();
    shoe.prepareMore(30);
    ASSERT_EQ(shoe.ready(), 82U);
    EXPECT_EQ(kindsIn(52, 82), kindsIn(0, 30));
    shoe.prepareMore(30);
    EXPECT_EQ(kindsIn(82, shoe.ready()), kindsInDeck);
    shoe.shuffle();
    EXPECT_EQ(kindsIn(0, shoe.ready()), kindsInDeck);
}

} // namespace
} // namespace holecard::test
