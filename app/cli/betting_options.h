#pragma once

#include "common/command_line.h"
#include "common/outlook_words.h"
#include "sim/ramp_advice.h"
#include "sim/simulation.h"

namespace holecard {

QList<QCommandLineOption> bettingOptions();

/// How a simulated player bets.
struct Betting {
    /// As it was given. Where one is to be suggested, it has only the hands.
    BetRamp ramp;
    std::optional<BetSizing> sizing;
    BackCounting backCounting;
    Means means;

    [[nodiscard]] bool goesByTheCount() const;
    [[nodiscard]] BetRamp rampFor(const Takings& takings) const {
        return sizing ? suggestRamp(takings, *sizing) : ramp;
    }
};

/// Throws `InputError`.
Betting readBetting(const CommandLine& commandLine, const Rules& rules);

} // namespace holecard
