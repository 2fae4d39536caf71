#pragma once

#include "store/database.h"
#include "strategy/chart.h"
#include "strategy/standard.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// How well each player has played, by each standard. Like the summaries these hold nothing that the rounds do not, but
// they take analysis, and so follow the rounds at their own pace.

namespace holecard {

/// A result taken apart, in chips. Without betting, each seat stakes one unit a round.
struct Breakdown {
    double result = 0;
    /// These three are what was lost, so each is usually above 0.
    double houseEdge = 0;
    double mistakes = 0;
    double sideBets = 0;

    /// Of the main game.
    [[nodiscard]] double luck() const { return result + houseEdge + mistakes + sideBets; }
    Breakdown& operator+=(const Breakdown& other) {
        result += other.result;
        houseEdge += other.houseEdge;
        mistakes += other.mistakes;
        sideBets += other.sideBets;
        return *this;
    }
};

struct MarkedDecision {
    /// How many decisions of the round, at any seat, came before it.
    int number = 0;
    /// None for insurance, here and below.
    std::optional<ChartCell> cell;
    Action chosen = Action::Stand;
    Action advised = Action::Stand;
    bool missed = false;
    double cost = 0;
};

/// What one round adds to one player's card.
struct Marks {
    std::string player;
    Standard standard = Standard::Basic;
    Breakdown sums;
    std::vector<MarkedDecision> decisions;
};

struct GradedRound {
    qint64 id = 0;
    qint64 game = 0;
    bool practice = false;
    std::vector<Marks> marks;
};

struct BreakdownPoint {
    /// How many rounds the player had played.
    qint64 rounds = 0;
    Breakdown sums;
};

struct Attempts {
    qint64 faced = 0;
    qint64 missed = 0;

    Attempts& operator+=(const Attempts& other) {
        faced += other.faced;
        missed += other.missed;
        return *this;
    }
};

struct Mistake {
    qint64 round = 0;
    /// As `MarkedDecision::number`.
    int decision = 0;
    std::optional<ChartCell> cell;
    Action chosen = Action::Stand;
    Action advised = Action::Stand;
    double cost = 0;
};

struct ReportCard {
    /// From before the first round to after the last, in a few hundred points at most.
    std::vector<BreakdownPoint> plot{BreakdownPoint()};
    std::map<std::optional<ChartCell>, Attempts> attempts;
    /// The costliest first.
    std::vector<Mistake> mistakes;

    [[nodiscard]] const BreakdownPoint& now() const { return plot.back(); }
    [[nodiscard]] Attempts allAttempts() const;
};

inline constexpr int mistakesKept = 20;

/// Every round up to this one is graded.
qint64 lastGradedRound(Database& database);
/// The rounds must follow that one without a gap.
void addToReportCards(Database& database, std::span<const GradedRound> rounds);
ReportCard readReportCard(Database& database, qint64 scope, qint64 playerId, Standard standard);

} // namespace holecard
