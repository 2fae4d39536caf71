#pragma once

#include "coach/advice.h"
#include "game/round_record.h"
#include "store/report_cards.h"

#include "strategy/counting.h"
#include <string>
#include <vector>

namespace holecard {

struct Decision {
    /// How many decisions of the round, at any seat, came before it.
    int number = 0;
    Action chosen = Action::Stand;
    Advice advice;
    /// The chips that a value of 1 stands for.
    double stake = 0;

    [[nodiscard]] double cost(Standard standard) const { return stake * advice.costOf(chosen, standard); }
};

/// One player's part in a round.
struct Grade {
    std::string player;
    double result = 0;
    double houseEdge = 0;
    double sideBets = 0;
    std::vector<Decision> decisions;

    [[nodiscard]] Breakdown breakdown(Standard standard) const;
};

/// What a counter's round was played under.
struct OwnIndices {
    Playbook playbook;
    CountingMethod method;
};

/// For each player who played. A round that cannot be replayed has results, but no decisions.
std::vector<Grade> gradeRound(const RoundRecord& record, const Chart& chart,
                              const std::optional<OwnIndices>& own = std::nullopt);

} // namespace holecard
