#pragma once

#include "practice/report.h"
#include "table/game.h"
#include <QStringList>

namespace holecard {

struct PracticeSetup {
    /// Its decks must be finite.
    Rules rules;
    Training training;
    QString person;
    /// The names of the other players, who play basic strategy. They give way to the hands of the ramp.
    QStringList others;
    int rounds = 50;
    bool isPitch = false;
    bool dealerSlips = false;
    /// The count is asked after about so many rounds. 0 is never.
    int asksEvery = 0;
    /// To be dealt in place of a fresh shoe, with its own seats and rounds. It takes as many of the names as it needs.
    std::optional<Stretch> again;
};

/// Before its first deal, with chips enough. None if the setup makes no game.
std::optional<Game> gameFor(const PracticeSetup& setup);

} // namespace holecard
