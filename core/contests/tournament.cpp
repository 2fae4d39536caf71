#include "contests/tournament.h"

#include "game/betting.h"
#include "store/store.h"

#include <QJsonObject>

namespace holecard {

std::optional<Contest> savedContest(const Store& store, const QString& setting) {
    return Contest::resumed(store.jsonSetting(setting));
}

void saveContest(Store& store, const QString& setting, const Contest& contest) {
    store.setJsonSetting(setting, contest.saved());
}

ContestSetup tournamentAmong(const GameSetup& game, int rounds) {
    constexpr Ratio betsInABankroll{.numerator = 100};
    ContestSetup setup{.rules = withPlainBetting(game.rules),
                       .chips = std::max(defaultBankroll, Money::chips(game.rules.minBet).times(betsInABankroll)),
                       .rounds = rounds,
                       .seed = game.seed,
                       .isPractice = game.seed.has_value()};
    for (const PlayerSetup& player : game.players) {
        setup.entrants.push_back(
            {.name = player.name, .habit = player.computer ? std::optional(Habit::WatchesTheStandings) : std::nullopt});
    }
    return setup;
}

} // namespace holecard
