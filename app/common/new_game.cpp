#include "common/new_game.h"

#include <algorithm>
#include <utility>

namespace holecard {

GameSetup newGame(std::vector<PlayerSetup> players, const Rules& rules) {
    constexpr Ratio betsInABankroll{.numerator = 20};
    const Money minimum = Money::chips(rules.minBet);
    for (PlayerSetup& player : players) {
        if (player.bankroll < minimum) {
            player.bankroll = std::max(defaultBankroll, minimum.times(betsInABankroll));
        }
    }
    return {.rules = rules, .players = std::move(players)};
}

} // namespace holecard
