#pragma once

#include "game/rules.h"

#include <QJsonValue>
#include <QString>
#include <QStringList>

// The names and values of the rules, as rule files and `--set` spell them. Letter case and spaces around either do
// not matter. The functions throw `InputError`.

namespace holecard {

/// In the order that the manual lists them.
QStringList ruleKeys();
QStringList presetKeys();

/// The one spelling of a key that `ruleKeys` has, if it is one of them.
QString normalisedKey(const QString& key);

QJsonValue ruleValue(const Rules& rules, const QString& key);
void setRule(Rules& rules, const QString& key, const QString& value);

/// Call once every key is set, since two limits may cross on the way.
void requireConsistent(const Rules& rules);

} // namespace holecard
