#pragma once

#include "game/rules.h"

#include <QList>
#include <QString>

#include <array>
#include <utility>

namespace holecard {

/// A rule in plain words.
struct RuleField {
    QString key;
    QString label;
    /// Each value as a rule file spells it, and its words. Empty for a number.
    QList<std::pair<QString, QString>> choices;
    Range range;
    QString suffix;
    /// In place of its lowest number.
    QString lowestInWords;
};

struct RuleGroup {
    QString title;
    QList<RuleField> fields;
    /// Explains the terms that a player of classic blackjack would not know.
    QString note;
    /// What it is about, for a `StillLife` where there is room.
    QString cards;
};

/// The classic rules on one subject, which name it, and then the rarer ones.
using RulePage = std::array<RuleGroup, 2>;

/// With the lists of the side bets, these have every key once.
QList<RulePage> rulePages();

} // namespace holecard
