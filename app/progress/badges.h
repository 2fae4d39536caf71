#pragma once

#include "cards/card.h"
#include "progress/achievements.h"

#include <QList>

#include <vector>

namespace holecard {

struct Badge {
    /// Its face has one of these: a few signs, some cards, or the name of a picture.
    QString face;
    std::vector<Card> cards;
    QString picture;
    QString name;
    QString howToEarn;
    bool isEarned = false;
    /// Otherwise it is for a rare hand.
    bool isForSkill = false;
};

/// Those for skill, and then those for rare hands. None is for playing long or betting big.
QList<Badge> badgesFor(const Achievements& done);

} // namespace holecard
