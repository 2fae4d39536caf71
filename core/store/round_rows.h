#pragma once

#include "game/round_record.h"
#include "store/database.h"

#include <QDateTime>

#include "strategy/training.h"
#include <functional>
#include <memory>
#include <vector>

// The facts: settled rounds, with their seats and hands. Rows are only ever added.

namespace holecard {

struct PastRound {
    /// From 1, over all games, with no gaps.
    qint64 id = 0;
    qint64 game = 0;
    QDateTime settledAt;
    RoundRecord record;
    /// The key of the setting that holds its plan. Empty for a player who did not count.
    QString planKey;
    /// How they counted, played and bet at the time. Null without one, and in a round that is only being written.
    std::shared_ptr<const Training> plan;
};

/// Takes some rounds, oldest first, and says whether it wants more.
using RoundsTaker = std::function<bool(const std::vector<PastRound>&)>;
inline constexpr qint64 roundsInAPage = 500;

/// Gives the round its id. False if it was there already, as after a commit whose answer was lost.
bool writeRound(Database& database, PastRound& round);

qint64 lastRoundId(Database& database);
/// Both ends included, oldest first.
std::vector<PastRound> readRounds(Database& database, qint64 first, qint64 last);

/// Every round there is now, oldest first, a page at a time: memory does not grow, and a running game is not held up.
void forEachPageOfRounds(Database& database, const RoundsTaker& take);

} // namespace holecard
