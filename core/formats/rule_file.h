#pragma once

#include "game/rules.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

namespace holecard {

inline constexpr qint64 largestRuleFile = qint64{1024} * 1024;

/// The preset of that name, or else the rule file at that path. The limits are not yet checked against each other,
/// since `--set` may still change one. Throws `InputError`.
Rules loadRules(const QString& presetOrPath);

/// Never takes the path for a preset's name.
Rules readRuleFile(const QString& path);

QJsonObject toJson(const Rules& rules);
/// The inverse of `toJson`. A key that is missing keeps its default. Throws `InputError`.
Rules rulesFromJson(const QJsonObject& object);

/// A rule file with every key.
QByteArray toRuleFile(const Rules& rules);

} // namespace holecard
