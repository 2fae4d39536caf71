#include "practice/report.h"

#include "coach/chart_cache.h"
#include "sim/outlook.h"
#include "sim/simulation.h"
#include <algorithm>
#include <numeric>

namespace holecard {

void PracticeMarks::add(const PracticeMarks& later) {

    std::ranges::transform(faced, later.faced, faced.begin(), std::plus());
    errors.insert(errors.end(), later.errors.begin(), later.errors.end());
}

int PracticeMarks::missedOf(Skill skill) const {
    return static_cast<int>(std::ranges::count(errors, skill, &PracticeError::skill));
}

double PracticeMarks::costInAnHour(std::optional<Skill> skill) const {
    double cost = 0;
    for (const PracticeError& error : errors) {
        cost += skill.value_or(error.skill) == error.skill ? error.cost : 0;
    }
    return cost * roundsInAnHourOfPractice / std::max(1, rounds);
}

double PracticeMarks::accuracy() const {
    return 1 - (static_cast<double>(errors.size()) / std::max(1, std::reduce(faced.begin(), faced.end())));
}

double perfectGainInAnHour(const PracticeReport& report) {
    const BetRamp ramp = report.plan.betsAt(report.rules);
    const Takings takings = simulate(playbookFor(report.rules, report.plan), {.rounds = 1'000'000,
                                                                              .seats = report.seats,
                                                                              .counting = report.plan.method,
                                                                              .seed = "perfect",
                                                                              .threads = 2,
                                                                              .hands = ramp.hands});
    return roundsInAnHourOfPractice * Outlook(takings, ramp).mean;
}

} // namespace holecard
