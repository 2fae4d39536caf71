#pragma once

#include "formats/number_text.h"
#include "formats/rule_entries.h"

// Finds the rule and the value that a person means. The functions throw `InputError` for a value that its rule cannot
// have.

namespace holecard {

struct RuleSetting {
    const RuleEntry* rule = nullptr;
    int value = 0;
    /// What the value was read from, if that was a number.
    TypedNumber number;
    /// In place of the value, for a rule that is a list.
    QJsonArray list;

    void applyTo(Rules& rules, const Warn& warn = ignoreWarning) const;
};

/// `plainText`, with digits for the words of numbers, and no spaces around a colon, a hyphen or an equals sign.
QString ruleText(const QString& typed);

/// The key may also be a term that the value answers with yes or no, as in "S17=yes". Throws if it is neither.
RuleSetting settingFor(const QString& key, const QString& value, Notation notation = Notation::Plain);

/// Whether or not the rule allows it.
TypedNumber numberForRule(const QString& key, const QString& value, Notation notation);

/// What a piece of `ruleText` such as "h17", "$25-$500" or "ties=dealer" says, taken whole. Empty if it says nothing.
std::vector<RuleSetting> settingsNamedBy(const QString& phrase, Notation notation);

} // namespace holecard
