#include "practice/marking.h"

#include "coach/advice.h"
#include "coach/chart_cache.h"
#include "odds/fresh_shoe.h"
#include "strategy/count_model.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace holecard {
namespace {

struct Mark {
    Skill skill = Skill::Play;
    std::optional<decltype(PracticeError::what)> fault;
    double cost = 0;
};

Skill skillFor(const Advice& advice) {
    if (!advice.cell) {
        return Skill::Insurance;
    }
    // Far from its index, a hand is a matter of basic strategy.
    const bool turnsOnTheCount =
        advice.indexed != advice.basic || (advice.indexPlay && std::abs(advice.indexPlay->index - advice.count) <= 2);
    return turnsOnTheCount ? Skill::Index : Skill::Play;
}

/// A play or a bet is right if it is so at the exact count, or at the one that the eye would give.
class Marker {
public:
    Marker(const Rules& rules, const Training& plan)
        : m_playbook(playbookFor(rules, plan)),
          m_method(plan.method),
          m_ramp(plan.betsAt(rules)),
          m_exact(m_method, stockOf(rules)),
          m_byEye(m_method.byEye(), stockOf(rules)) {}

    [[nodiscard]] Mark mark(const Note::Play& play, const TableView& table) const {
        const Advice advice = adviseOn(table, m_playbook, m_exact.read(table.shoe).forPlays);
        const bool isRight = play.action == advice.indexed ||
                             play.action == adviseOn(table, m_playbook, m_byEye.read(table.shoe).forPlays).indexed;
        if (isRight && !play.wasLate) {
            return {.skill = skillFor(advice)};
        }
        return {.skill = skillFor(advice),
                .fault =
                    WrongPlay{
                        .cell = advice.cell, .chosen = play.action, .advised = advice.indexed, .wasLate = play.wasLate},
                .cost = advice.bet.inChips() * advice.costOf(play.action, Standard::Indices)};
    }

    [[nodiscard]] Mark mark(const Note::Bet& bet, const TableView& table) const {
        const int count = m_exact.read(table.shoe).forBets;
        if (bet.placed == m_ramp.stepAt(count).bets() ||
            bet.placed == m_ramp.stepAt(m_byEye.read(table.shoe).forBets).bets()) {
            return {.skill = Skill::Bet};
        }
        return {.skill = Skill::Bet,
                .fault = WrongBet{.placed = bet.placed, .wanted = m_ramp.stepAt(count).bets()},
                .cost = costOfStaking(std::reduce(bet.placed.begin(), bet.placed.end()), count)};
    }

    /// It costs what the next bet would have, at the count that the player had.
    [[nodiscard]] Mark mark(const CountAnswer& answer, const TableView& table) const {
        const std::optional<WrongCount> fault = faultIn(answer, m_method, stockOf(table.rules), table.shoe);
        if (!fault) {
            return {.skill = Skill::Count};
        }
        const CountReading right = m_exact.read(table.shoe);
        const auto wholeOf = [](double number) { return static_cast<int>(std::clamp(number, -999.0, 999.0)); };
        const int believed =
            fault->part == WrongCount::Part::True
                ? wholeOf(fault->given) + right.forBets - right.forPlays
                : m_exact.countForBets(wholeOf(2 * answer.running), Unseen::ofRanks(table.shoe.unseen).size(),
                                       wholeOf(answer.acesSeen.value_or(right.acesSeen)));
        return {.skill = Skill::Count,
                .fault = *fault,
                .cost = costOfStaking(m_ramp.stepAt(believed).total(), right.forBets)};
    }

    [[nodiscard]] static Mark mark(const Note::Call& call, const TableView& /*table*/) {
        if (call.wasMade == call.shortBy.isPositive()) {
            return {.skill = Skill::Dealer};
        }
        return {.skill = Skill::Dealer, .fault = WrongCall{.shortBy = call.shortBy}, .cost = call.shortBy.inChips()};
    }

private:
    /// The edge off the top, and what the count adds to that in a huge shoe, on the chips that differ from the ramp's.
    [[nodiscard]] double costOfStaking(int chips, int count) const {
        Rules rules = m_playbook.rules();
        const int hands = handsDealt(rules);
        rules.swap = false;
        const CountModel model(rules, m_method);
        const auto gainAt = [&](double tilt) {
            return valueOfFreshShoe(rules, analyseFirstRound(rules, model.hugeShoeAt(tilt)));
        };
        const double edge = gainAt(model.tiltAt(count)) - gainAt(0) - m_playbook.chart().houseEdge();
        return edge * hands * (m_ramp.stepAt(count).total() - chips);
    }

    Playbook m_playbook;
    CountingMethod m_method;
    BetRamp m_ramp;
    Counter m_exact;
    Counter m_byEye;
};

} // namespace

PracticeMarks markNotes(std::span<const Note> notes, const Rules& rules, const Training& plan) {
    const Marker marker(rules, plan);
    PracticeMarks marks;
    for (const Note& note : notes) {
        Mark mark = std::visit([&](const auto& deed) { return marker.mark(deed, note.table); }, note.deed);
        ++marks.faced.at(static_cast<std::size_t>(mark.skill));
        if (mark.fault) {
            const CountReading count = Counter(plan.method, stockOf(rules)).read(note.table.shoe);
            marks.errors.push_back({.skill = mark.skill,
                                    .round = note.round,
                                    .running = count.running,
                                    .count = mark.skill == Skill::Bet ? count.forBets : count.forPlays,
                                    .what = std::move(*mark.fault),
                                    .cost = std::max(0.0, mark.cost),
                                    .stretch = note.stretch});
        }
    }
    return marks;
}

} // namespace holecard
