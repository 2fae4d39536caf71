#include "cli/betting_options.h"

#include "cli/counting_options.h"
#include "cli/number_options.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "formats/ramp_text.h"
#include <QCoreApplication>
#include <cmath>

namespace holecard {
namespace {

struct BettingOptions {
    Q_DECLARE_TR_FUNCTIONS(BettingOptions)
};

void refuseBoth(const CommandLine& commandLine, const QString& one, const QString& other) {
    if (commandLine.isSet(one) && commandLine.isSet(other)) {
        throw InputError(BettingOptions::tr("Give %1 or %2, but not both.").arg("--" + one, "--" + other));
    }
}

void requireOneOf(const CommandLine& commandLine, const QString& option, const QStringList& needed) {
    if (commandLine.isSet(option) &&
        std::ranges::none_of(needed, [&](const QString& each) { return commandLine.isSet(each); })) {
        throw InputError(BettingOptions::tr("%1 needs %2.").arg("--" + option, "--" + needed.join(" / --")));
    }
}

std::optional<double> readAmount(const CommandLine& commandLine, const QString& option,
                                 std::int64_t highest = 1'000'000'000) {
    const std::optional<std::int64_t> amount = readNumber(commandLine, option, 1, highest);
    return amount ? std::optional(static_cast<double>(*amount)) : std::nullopt;
}

Means readMeans(const CommandLine& commandLine) {
    Means means{.roundsPerHour = readAmount(commandLine, "rounds-per-hour", 10'000).value_or(Means().roundsPerHour),
                .bankroll = readAmount(commandLine, "bankroll")};
    if (const std::optional<double> hours = readAmount(commandLine, "hours", mostHoursOfATrip)) {
        means.trip = {.hours = *hours,
                      .money = readAmount(commandLine, "trip-bankroll").value_or(means.bankroll.value_or(0)),
                      .goal = readAmount(commandLine, "goal")};
    }
    return means;
}

BackCounting readBackCounting(const CommandLine& commandLine) {
    const std::optional<int> enter = readCount(commandLine, "enter");
    const std::optional<int> leave = readCount(commandLine, "leave");
    BackCounting habit;
    habit.enter = enter.value_or(leave.value_or(habit.enter));
    habit.leave = leave.value_or(habit.enter);
    habit.walk = readCount(commandLine, "walk").value_or(habit.walk);
    habit.roundsToWalk = readCount(commandLine, "walk-rounds", walkRange).value_or(habit.roundsToWalk);
    if (habit.leave > habit.enter) {
        throw InputError(BettingOptions::tr("--leave may not be above --enter."));
    }
    return habit;
}

std::optional<BetSizing> readSizing(const CommandLine& commandLine, const Rules& rules,
                                    std::optional<double> bankroll) {
    const std::optional<QString> spread = commandLine.value("spread");
    const std::optional<double> kelly = readShare(commandLine, "kelly");
    const std::optional<double> risk = readShare(commandLine, "risk");
    if (!spread && !kelly && !risk) {
        return std::nullopt;
    }
    return BetSizing{.limits = spread ? parseSpread(*spread) : Range{.lowest = rules.minBet, .highest = rules.maxBet},
                     .bankroll = bankroll,
                     .kelly = kelly.value_or(BetSizing().kelly),
                     .risk = risk};
}

} // namespace

QList<QCommandLineOption> bettingOptions() {
    return {
        {"ramp",
         BettingOptions::tr("Bets by count: \"5,2:10,4:2x40\" bets 5, but 10 from a count of 2, and two hands of 40 "
                            "from 4. A bet of 0 sits out. The default is a flat 1."),
         "BETS"},
        {"spread",
         BettingOptions::tr(
             "Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given."),
         "LOW-HIGH"},
        {"kelly", BettingOptions::tr("Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5."), "SHARE"},
        {"risk", BettingOptions::tr("Have the ramp suggested that wins most at this risk of ruin, as in 5%."), "SHARE"},
        {"two-hands", BettingOptions::tr("A suggested ramp plays two hands from this count up."), "COUNT"},
        {"enter", BettingOptions::tr("Only watch until the count is this or more."), "COUNT"},
        {"leave", BettingOptions::tr("Get up, and watch again, when the count is below this."), "COUNT"},
        {"walk", BettingOptions::tr("Leave for a fresh shoe when the count is below this."), "COUNT"},
        {"walk-rounds", BettingOptions::tr("The rounds lost by leaving for a fresh shoe. The default is 5."), "NUMBER"},
        {"bankroll", BettingOptions::tr("Give the risk of ruin for this bankroll."), "NUMBER"},
        {"hours", BettingOptions::tr("Give the risk of ruin on a trip of this many hours."), "NUMBER"},
        {"trip-bankroll", BettingOptions::tr("The money for that trip, if it is not the whole bankroll."), "NUMBER"},
        {"goal", BettingOptions::tr("Give the chance of gaining so much on that trip."), "NUMBER"},
        {"rounds-per-hour", BettingOptions::tr("Rounds played in an hour. The default is 100."), "NUMBER"}};
}

bool Betting::goesByTheCount() const {
    return sizing || !ramp.steps.empty() || backCounting.enter > -largestCount || backCounting.walk > -largestCount;
}

Betting readBetting(const CommandLine& commandLine, const Rules& rules) {
    for (const char* option : {"spread", "kelly", "risk", "two-hands"}) {
        refuseBoth(commandLine, "ramp", option);
    }
    refuseBoth(commandLine, "kelly", "risk");
    requireOneOf(commandLine, "kelly", {"bankroll"});
    requireOneOf(commandLine, "risk", {"bankroll"});
    requireOneOf(commandLine, "two-hands", {"spread", "kelly", "risk"});
    requireOneOf(commandLine, "walk-rounds", {"walk"});
    requireOneOf(commandLine, "hours", {"bankroll", "trip-bankroll"});
    requireOneOf(commandLine, "trip-bankroll", {"hours"});
    requireOneOf(commandLine, "goal", {"hours"});

    Betting betting{.ramp = parseRamp(commandLine.value("ramp").value_or("1")),
                    .backCounting = readBackCounting(commandLine),
                    .means = readMeans(commandLine)};
    betting.sizing = readSizing(commandLine, rules, betting.means.bankroll);
    if (const std::optional<int> count = readCount(commandLine, "two-hands")) {
        betting.ramp.hands.steps[*count] = 2;
    }
    return betting;
}

} // namespace holecard
