#include "strategy/basic_player.h"

#include "game/betting.h"

namespace holecard {

const HandView* handToPlay(const TableView& table) {
    return table.turn && !table.legal.empty() ? &table.seats.at(table.turn->seat).hands.at(table.turn->hand) : nullptr;
}

std::optional<ChartCell> chartCellAt(const TableView& table) {
    const HandView* hand = handToPlay(table);
    if (hand == nullptr || table.offer) {
        return std::nullopt;
    }
    if (table.phase == Phase::Swap) {
        return ChartCell{.row = swapRow, .up = chartColumnOf(table.dealer.cards, table.rules)};
    }
    return chartCellOf(hand->cards, table.dealer.cards, table.rules, hand->stake);
}

Action basicAction(const TableView& table, const Chart& chart) {
    const std::optional<ChartCell> cell = chartCellAt(table);
    if (cell && table.turn && table.phase == Phase::Swap) {
        const std::vector<HandView>& hands = table.seats.at(table.turn->seat).hands;
        return chart.answerToSwap(hands.at(0).cards, hands.at(1).cards, cell->up);
    }
    return cell ? chart.choose(*cell, table.legal) : chart.answerToInsurance();
}

bool isComputersTurn(const TableView& table) {
    return table.turn && !table.legal.empty() && table.playerAt(table.turn->seat).computer;
}

std::vector<Money> withComputersBets(const TableView& table, std::vector<Money> bets) {
    if (!table.rules.betting || bets.size() != table.seats.size()) {
        return bets;
    }
    std::vector<Money> wanted = table.lastBets;
    for (Money& bet : wanted) {
        bet = std::max(bet, Money::chips(table.rules.minBet));
    }
    wanted = affordableBets(table, wanted);
    for (std::size_t seat = 0; seat < bets.size(); ++seat) {
        if (table.playerAt(seat).computer) {
            bets[seat] = wanted[seat];
        }
    }
    return bets;
}

} // namespace holecard
