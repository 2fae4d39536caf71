#pragma once

#include "coach/grading.h"
#include "store/database.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

// How well each player has played, by each standard. Like the summaries these hold nothing that the rounds do not, but
// they take analysis, and so follow the rounds at their own pace.

namespace holecard {

struct GradedRound {
    qint64 id = 0;
    qint64 game = 0;
    bool practice = false;
    std::vector<Grade> grades;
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
    /// As `Decision::number`.
    int decision = 0;
    /// None for insurance, here and below.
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
