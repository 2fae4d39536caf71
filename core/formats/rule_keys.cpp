#include "formats/rule_keys.h"

#include "formats/input_error.h"
#include "formats/rule_reading.h"
#include "game/presets.h"

#include <QCoreApplication>
#include <QVariant>

#include <algorithm>

namespace holecard {
namespace {

struct RuleKeys {
    Q_DECLARE_TR_FUNCTIONS(RuleKeys)
};

const RuleEntry& entryWithKey(const QString& key) {
    const auto found = std::ranges::find(ruleEntries(), key, &RuleEntry::key);
    if (found == ruleEntries().end()) {
        throw InputError(
            RuleKeys::tr("There is no rule named %1. The rules are %2.").arg(quoted(key), ruleKeys().join(", ")));
    }
    return *found;
}

} // namespace

QStringList ruleKeys() {
    QStringList names;
    for (const RuleEntry& rule : ruleEntries()) {
        names << rule.key;
    }
    return names;
}

QStringList presetKeys() {
    QStringList names;
    for (const Preset& preset : presets()) {
        names << QString::fromUtf8(QByteArrayView(preset.key));
    }
    return names;
}

QJsonValue ruleValue(const Rules& rules, const QString& key) {
    return entryWithKey(key).codeIn(rules);
}

void restoreRule(Rules& rules, const QString& key, const QJsonValue& code) {
    const RuleEntry& rule = entryWithKey(key);
    if (rule.list && code.isArray() && rule.list->read(textOfCode(code)) == code.toArray()) {
        rule.list->set(rules, code.toArray());
    } else if (const auto named = std::ranges::find(rule.values, code, &NamedValue::code); named != rule.values.end()) {
        rule.access.set(rules, named->value);
    } else if (rule.allowsNumber(code.toInt(-1))) {
        rule.access.set(rules, code.toInt());
    } else {
        throw InputError(RuleKeys::tr("%1 cannot be %2.").arg(key, quoted(code.toVariant().toString())));
    }
}

void setRule(Rules& rules, const QString& key, const QString& value, const Warn& warn) {
    settingFor(key, value).applyTo(rules, warn);
}

void requireConsistent(const Rules& rules) {
    if (rules.minBet > rules.maxBet) {
        throw InputError(
            RuleKeys::tr("min_bet (%1) must not be above max_bet (%2).").arg(rules.minBet).arg(rules.maxBet));
    }
}

} // namespace holecard
