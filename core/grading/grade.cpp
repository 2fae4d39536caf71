#include "grading/grade.h"

#include "game/replay.h"
#include "game/settlement.h"
#include "game/side_betting.h"

#include <algorithm>

namespace holecard {
namespace {

double stakeAt(const TableView& settled, std::size_t seat) {
    return settled.rules.betting ? settled.lastBets.at(seat).inChips() : 1;
}

double resultAt(const TableView& settled, const SeatView& seat) {
    if (settled.rules.betting) {
        return seat.net.value_or(Money()).inChips();
    }
    std::vector<HandView> hands = seat.hands;
    for (HandView& hand : hands) {
        hand.bet = Money::chips(hand.stake.chips);
        hand.free = Money::chips(hand.stake.free);
    }
    settleHands(settled.rules, hands, settled.dealer);
    Money net;
    for (const HandView& hand : hands) {
        net += hand.result.value_or(HandResult()).net;
    }
    return net.inChips();
}

Advice adviceOn(const TableView& view, Action chosen, const Chart& chart, const std::optional<OwnIndices>& own) {
    if (!own) {
        return adviseOn(view, chart);
    }
    Advice advice = adviseOn(view, own->playbook, Counter(own->method, stockOf(view.rules)).read(view.shoe).forPlays);
    // To leave the chart for a right index play is no mistake.
    advice.basic = chosen == advice.indexed ? chosen : advice.basic;
    return advice;
}

} // namespace

Breakdown Grade::breakdown(Standard standard) const {
    Breakdown parts{.result = result, .houseEdge = houseEdge, .sideBets = sideBets};
    for (const Decision& decision : decisions) {
        parts.mistakes += decision.cost(standard);
    }
    return parts;
}

std::vector<Grade> gradeRound(const RoundRecord& record, const Chart& chart, const std::optional<OwnIndices>& own) {
    const TableView& settled = record.table;
    std::vector<Grade> grades(settled.players.size());
    for (std::size_t index = 0; index < settled.seats.size(); ++index) {
        if (const SeatView& seat = settled.seats[index]; !seat.hands.empty()) {
            Grade& grade = grades.at(seat.player);
            grade.player = settled.playerAt(index).name;
            grade.result += resultAt(settled, seat);
            grade.houseEdge += stakeAt(settled, index) * handsDealt(settled.rules) * chart.houseEdge();
            grade.sideBets -= sideNetOf(seat).inChips();
        }
    }
    const std::vector<Event> events = replay(record).value_or(std::vector<Event>());
    const auto chosen = std::ranges::count(events, EventKind::Acted, &Event::kind) - record.forcedActions;
    int number = 0;
    for (std::size_t index = 1; index < events.size() && number < chosen; ++index) {
        if (const Event& event = events[index]; event.action && event.hand) {
            grades.at(settled.seats.at(event.hand->seat).player)
                .decisions.push_back({.number = number++,
                                      .chosen = *event.action,
                                      .advice = adviceOn(events[index - 1].view, *event.action, chart, own),
                                      .stake = stakeAt(settled, event.hand->seat)});
        }
    }
    std::erase_if(grades, [](const Grade& grade) { return grade.player.empty(); });
    return grades;
}

} // namespace holecard
