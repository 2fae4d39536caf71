#include "coach/advice.h"

#include "game/legality.h"
#include "game/payoff.h"
#include "strategy/basic_player.h"

#include <algorithm>
#include <cstdlib>

namespace holecard {
namespace {

Situation situationAt(const TableView& table, const SeatView& seat, const HandView& hand) {
    const std::vector<Card>& shown = table.dealer.cards;
    return {.rules = table.rules,
            .hand = hand.cards,
            .up = shown.front(),
            .unseen = Unseen::ofRanks(table.shoe.unseen, table.rules.deck),
            .handsInSeat = stateOf(table.rules, seat, hand, shown.front().rank).hands,
            .exposed = shown.size() > 1 ? std::optional(shown[1]) : std::nullopt,
            .stake = hand.stake,
            .hasOpeningBet = &*std::ranges::find(seat.hands, hand.opening, &HandView::opening) == &hand,
            .swapped = hand.swapped,
            .suits = table.shoe.unseenCards};
}

} // namespace

Action Advice::advised(Standard standard) const {
    if (standard == Standard::Indices) {
        return indexed;
    }
    const bool chartIsBest = values.of(basic).value_or(0) >= values.best().value - roundingSlack;
    return standard == Standard::Basic || chartIsBest ? basic : values.best().action;
}

double Advice::costOf(Action action, Standard standard) const {
    return values.of(advised(standard)).value_or(0) - values.of(action).value_or(0);
}

bool Advice::isMiss(Action action, Standard standard) const {
    return standard == Standard::Perfect ? costOf(action, standard) > roundingSlack : action != advised(standard);
}

bool Advice::isCostly(Action action, Standard standard) const {
    return costOf(action, standard) > roundingSlack;
}

Advice adviseOn(const Situation& situation, const Chart& chart) {
    const Analysis analysis = analyse(situation);
    std::vector<Action> legal(analysis.values.ranked().size());
    std::ranges::transform(analysis.values.ranked(), legal.begin(), &ActionValue::action);
    const ChartCell cell = chartCellOf(situation.hand, situation.dealersCards(), situation.rules, situation.stake);
    const ChartRule rule = ruleAt(chart, cell, legal);
    return {.values = analysis.values,
            .dealer = analysis.dealer,
            .basic = rule.action,
            .indexed = rule.action,
            .cell = cell,
            .rule = rule,
            .total = totalOf(situation.hand, situation.rules.softAces),
            .bet = Money::chips(1),
            .bustChance = analysis.bustChance,
            .hasBonuses = situation.rules.bonuses != Bonuses::None,
            .hand = situation.hand,
            .dealersCards = situation.dealersCards()};
}

Advice adviseOn(const TableView& table, const Chart& chart) {
    const HandPosition turn = table.turn.value_or(HandPosition());
    const SeatView& seat = table.seats.at(turn.seat);
    const HandView& hand = seat.hands.at(turn.hand);
    const Situation situation = situationAt(table, seat, hand);
    const Unseen& unseen = situation.unseen;
    const Card up = table.dealer.cards.front();
    const Action basic = basicAction(table, chart);
    Advice advice{.basic = basic,
                  .indexed = basic,
                  .cell = chartCellAt(table),
                  .total = hand.total,
                  .bet = openingBetOf(hand),
                  .tenChance = unseen.chances()[tenKind],
                  .hasBonuses = table.rules.bonuses != Bonuses::None,
                  .hand = hand.cards,
                  .dealersCards = table.dealer.cards};
    if (table.offer) {
        advice.evenMoney = table.offer->evenMoney;
        const ActionValues insurance = valuesOfInsurance(unseen);
        const auto hands = static_cast<double>(std::ranges::count(seat.hands, false, &HandView::surrendered));
        const double ofTheHand = advice.evenMoney ? 1 - insurance.of(Action::Insure).value_or(0) : 0;
        for (const auto [action, value] : insurance.ranked()) {
            advice.values.add(action, ofTheHand + (hands * value));
        }
        advice.dealer = Dealer(table.rules, kindOf(up.rank)).oddsFor(unseen);
        return advice;
    }
    const Analysis analysis = analyse(situation);
    advice.dealer =
        table.phase == Phase::Surrender ? Dealer(table.rules, kindOf(up.rank)).oddsFor(unseen) : analysis.dealer;
    advice.bustChance = analysis.bustChance;
    if (table.phase == Phase::Swap) {
        advice.values = valuesOfSwap(situation, seat.hands.back().cards);
        return advice;
    }
    advice.rule = ruleAt(chart, advice.cell.value_or(ChartCell()), table.legal);
    advice.isFree = isFree(table.rules, stateOf(table.rules, seat, hand, up.rank), advice.basic);
    const ActionValues values =
        table.phase == Phase::Surrender ? analysis.beforeThePeek.value_or(ActionValues()) : analysis.values;
    for (const auto [action, value] : values.ranked()) {
        if (table.allows(action)) {
            advice.values.add(action, value);
        }
    }
    return advice;
}

Advice adviseOn(const TableView& table, const Playbook& playbook, int count) {
    Advice advice = adviseOn(table, playbook.chart());
    const auto actionAt = [&](int at) {
        return advice.cell ? playbook.choose(*advice.cell, at, table.legal) : playbook.answerToInsurance(at);
    };
    advice.count = count;
    if (table.phase == Phase::Swap) {
        return advice;
    }
    advice.indexed = actionAt(count);
    // Of the plays whose index changes this hand's answer, the nearest explains it.
    for (const IndexPlay& play : playbook.plays()) {
        const bool hasASay = playbook.applies(play, advice.cell) && table.allows(play.action) &&
                             actionAt(play.index) != actionAt(play.index - 1);
        if (hasASay &&
            (!advice.indexPlay || std::abs(play.index - count) < std::abs(advice.indexPlay->index - count))) {
            advice.indexPlay = play;
        }
    }
    return advice;
}

std::optional<Advice> slipIn(const TableView& table, Action action, const Chart& chart) {
    if (action == basicAction(table, chart)) {
        return std::nullopt;
    }
    const Advice advice = adviseOn(table, chart);
    return advice.isCostly(action, Standard::Basic) ? std::optional(advice) : std::nullopt;
}

} // namespace holecard
