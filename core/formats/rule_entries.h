#pragma once

#include "formats/number_text.h"
#include "formats/typed_text.h"
#include "game/rules.h"

#include <QJsonArray>
#include <QJsonValue>

#include <functional>
#include <vector>

// The one place that says how each rule is spelt. In what its wordings are matched against, "six" is already "6".

namespace holecard {

struct NamedValue {
    /// The number, the enumerator or the truth, as an int.
    int value = 0;
    /// What rule files and saved games hold.
    QJsonValue code;
    /// What a table's shorthand shows. Without one, it shows the term of the rule's numbers, or else KEY=VALUE.
    QString term;
    /// The other ways to give it after its key.
    Wording words;
    /// The ways to give it with no key, the term among them.
    Wording phrases;
};

/// For a rule whose value is a number. Each wording catches the number in a group.
struct RuleNumbers {
    /// Without one, only the numbers among the named values are allowed.
    std::optional<Range> range;
    QString term;
    Wording words;
    Wording phrases;
    TypedNumber (*read)(const QString&, Notation) = numberIn;
};

struct RuleAccess {
    std::function<int(const Rules&)> get;
    std::function<void(Rules&, int)> set;
};

/// For a rule whose value is a list, in place of its access, values and numbers.
struct RuleList {
    std::function<QJsonArray(const Rules&)> get;
    std::function<void(Rules&, const QJsonArray&)> set;
    /// None if it is no such list.
    std::function<std::optional<QJsonArray>(const QString&)> read;
    /// What it must be, for a refusal.
    std::function<QString()> needs;
};

struct RuleEntry {
    static constexpr int lastPlace = 100;

    QString key;
    Wording otherKeys;
    RuleAccess access;
    std::vector<NamedValue> values;
    std::optional<RuleNumbers> numbers;
    /// Where books put its term.
    int place = lastPlace;
    /// Otherwise the shorthand leaves out its default.
    bool isAlwaysShown = false;
    std::optional<RuleList> list;

    [[nodiscard]] QJsonValue codeIn(const Rules& rules) const {
        return list ? list->get(rules) : codeOf(access.get(rules));
    }

    /// Null if it has no name.
    [[nodiscard]] const NamedValue* named(int value) const;
    [[nodiscard]] QJsonValue codeOf(int value) const;
    [[nodiscard]] bool allowsNumber(int number) const;
};

/// In the order that the manual lists them.
const std::vector<RuleEntry>& ruleEntries();

/// The answers to a question such as "DAS?".
const Wording& yesWords();
const Wording& noWords();

/// A code as `--set` takes it.
QString textOfCode(const QJsonValue& code);

} // namespace holecard
