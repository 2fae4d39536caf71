#include "contests/habits.h"

#include "game/legality.h"
#include "odds/dealer.h"
#include "strategy/basic_player.h"

#include <algorithm>

namespace holecard {
namespace {

/// So many rounds from the end, the standings start to matter more than the house's edge.
constexpr int endgame = 3;

/// The richest of the others.
std::size_t rivalOf(const TableView& table, std::size_t own) {
    std::size_t rival = own;
    for (std::size_t other = 0; other < table.players.size(); ++other) {
        if (other != own && (rival == own || table.players[other].gain > table.players[rival].gain)) {
            rival = other;
        }
    }
    return rival;
}

/// Until it is made, the last one is the best guess.
Money betOf(const ContestView& contest, std::size_t seat) {
    return contest.bets.at(seat).isPositive() ? contest.bets[seat] : contest.table.lastBets.at(seat);
}

// Players mostly win and lose together, since they meet the same dealer. So it bets what leaves it ahead if both win.
Money betByTheStandings(const ContestView& contest, std::size_t own) {
    const TableView& table = contest.table;
    const std::size_t rival = rivalOf(table, own);
    const Money behind = table.players[rival].gain - table.players[own].gain;
    const Money step = Money::chips(table.rules.minBet);
    if (contest.rounds - table.roundsSettled <= endgame) {
        return behind + betOf(contest, rival) + step;
    }
    return behind > table.players[own].bankroll.half().half() ? behind + step : step;
}

Money wantedBet(Habit habit, const ContestView& contest, std::size_t own) {
    const TableView& table = contest.table;
    const PlayerView& player = table.players.at(own);
    const Money usual = player.startingBankroll.times({.numerator = 1, .denominator = 20});
    switch (habit) {
    case Habit::Steady:
    case Habit::CopiesTheDealer: break;
    case Habit::Bold: return player.bankroll.half().half();
    case Habit::ChasesLosses:
        return table.seats[own].net.value_or(Money()) < Money() ? table.lastBets[own] + table.lastBets[own] : usual;
    case Habit::Timid: return {};
    case Habit::WatchesTheStandings: return betByTheStandings(contest, own);
    case Habit::Shadows: return betOf(contest, rivalOf(table, own));
    }
    return usual;
}

Action playOf(Habit habit, const TableView& table, const Chart& chart) {
    if (table.offer) {
        return habit == Habit::Timid && table.allows(Action::Insure) ? Action::Insure : Action::Decline;
    }
    if (table.phase != Phase::Playing) {
        return habit == Habit::CopiesTheDealer ? quietestOf(table.legal) : basicAction(table, chart);
    }
    const Total total = handToPlay(table)->total;
    const auto hitIf = [&table](bool wanted) {
        return wanted && table.allows(Action::Hit) ? Action::Hit : Action::Stand;
    };
    if (habit == Habit::CopiesTheDealer) {
        return hitIf(total.value < lowestStandingTotal);
    }
    if (habit == Habit::Timid) {
        return hitIf(total.value <= (total.soft ? lowestStandingTotal : highestSafeTotal));
    }
    return basicAction(table, chart);
}

} // namespace

Move moveOf(Habit habit, const ContestView& contest, const Chart& chart) {
    if (!contest.bettor) {
        return playOf(habit, contest.table, chart);
    }
    const Rules& rules = contest.table.rules;
    const std::int64_t most = std::min<std::int64_t>(
        rules.maxBet, contest.table.players.at(*contest.bettor).bankroll.wholeChips() / handsDealt(rules));
    return Money::chips(
        std::clamp<std::int64_t>(wantedBet(habit, contest, *contest.bettor).wholeChips(), rules.minBet, most));
}

} // namespace holecard
