#pragma once

#include "cards/card.h"
#include "game/rules.h"

#include <optional>

namespace holecard {

/// None at a table that shuffles after every round, or never.
constexpr std::optional<int> cardsBehindCut(const Rules& rules) {
    if (!rules.decks || rules.penetration == 0) {
        return std::nullopt;
    }
    return stockOf(rules).size() * (100 - rules.penetration) / 100;
}

} // namespace holecard
