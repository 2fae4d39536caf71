#include "formats/rule_reading.h"

#include "formats/input_error.h"
#include "formats/rule_keys.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace holecard {
namespace {

struct RuleReading {
    Q_DECLARE_TR_FUNCTIONS(RuleReading)
};

QString allowedValues(const RuleEntry& rule) {
    if (rule.list) {
        return rule.list->needs();
    }
    const Range* range = rule.numbers && rule.numbers->range ? &*rule.numbers->range : nullptr;
    QStringList codes;
    for (const NamedValue& named : rule.values) {
        if (range == nullptr || !named.code.isDouble()) {
            codes << textOfCode(named.code);
        }
    }
    if (range == nullptr) {
        return RuleReading::tr("one of %1").arg(codes.join(", "));
    }
    const QString numbers = RuleReading::tr("a whole number from %1 to %2").arg(range->lowest).arg(range->highest);
    return codes.isEmpty() ? numbers : RuleReading::tr("%1, or %2").arg(numbers, codes.join(", "));
}

TypedNumber numberFor(const RuleNumbers& numbers, const QString& text, Notation notation) {
    const QString digits = numbers.phrases.partOf(text).value_or(numbers.words.partOf(text).value_or(text));
    return numbers.read(digits, notation);
}

std::optional<RuleSetting> settingOf(const RuleEntry& rule, const QString& text, Notation notation) {
    if (rule.list) {
        const std::optional<QJsonArray> list = rule.list->read(text);
        return list ? std::optional(RuleSetting{.rule = &rule, .list = *list}) : std::nullopt;
    }
    for (const NamedValue& named : rule.values) {
        if (textOfCode(named.code) == text || named.words.matches(text) || named.phrases.matches(text)) {
            return RuleSetting{.rule = &rule, .value = named.value};
        }
    }
    const TypedNumber number = rule.numbers ? numberFor(*rule.numbers, text, notation) : TypedNumber();
    const std::optional<std::int64_t> whole = number.whole(0, std::numeric_limits<int>::max());
    if (!whole || !rule.allowsNumber(static_cast<int>(*whole))) {
        return std::nullopt;
    }
    return RuleSetting{.rule = &rule, .value = static_cast<int>(*whole), .number = number};
}

InputError badValue(const RuleEntry& rule, const QString& value, Notation notation) {
    return InputError(
        numberForRule(rule.key, value, notation)
            .withDoubt(
                RuleReading::tr("%1 cannot be %2. It must be %3.").arg(rule.key, quoted(value), allowedValues(rule))));
}

const RuleEntry* entryFor(const QString& key) {
    const auto bare = [](QString text) { return text.remove(u'_').remove(u'-').remove(u' '); };
    const QString letters = bare(key);
    // A rule's own key comes first, so that no other name can take it.
    auto found = std::ranges::find(ruleEntries(), letters, [&](const RuleEntry& rule) { return bare(rule.key); });
    if (found == ruleEntries().end()) {
        found = std::ranges::find_if(ruleEntries(), [&](const RuleEntry& rule) { return rule.otherKeys.matches(key); });
    }
    return found == ruleEntries().end() ? nullptr : &*found;
}

std::vector<RuleSetting> settingsOfPhrase(const QString& phrase, Notation notation) {
    std::vector<RuleSetting> settings;
    for (const RuleEntry& rule : ruleEntries()) {
        if ((rule.numbers && rule.numbers->phrases.matches(phrase)) ||
            std::ranges::any_of(rule.values, [&](const NamedValue& named) { return named.phrases.matches(phrase); })) {
            const std::optional<RuleSetting> setting = settingOf(rule, phrase, notation);
            if (!setting) {
                throw badValue(rule, phrase, notation);
            }
            settings.push_back(*setting);
        }
    }
    return settings;
}

std::optional<RuleSetting> settingOfPair(const QString& key, const QString& value, Notation notation) {
    if (const RuleEntry* rule = entryFor(key)) {
        return settingOf(*rule, value, notation);
    }
    const QString unlessYes = noWords().matches(value) ? "no " + key : key + u'=' + value;
    const QString phrase = yesWords().matches(value) ? key : unlessYes;
    const std::vector<RuleSetting> settings = settingsOfPhrase(phrase, notation);
    return settings.size() == 1 ? std::optional(settings.front()) : std::nullopt;
}

} // namespace

void RuleSetting::applyTo(Rules& rules, const Warn& warn) const {
    number.warnOfDoubt(warn);
    if (rule->list) {
        rule->list->set(rules, list);
    } else {
        rule->access.set(rules, value);
    }
}

QString ruleText(const QString& typed) {
    static const QRegularExpression spacedMark(" ?([:=-]) ?");
    static const QRegularExpression word(R"(\b[a-z]+\b)");
    static const QStringList numbers{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    const QString plain = plainText(typed).replace(spacedMark, "\\1");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(plain)) {
        if (const qsizetype number = numbers.indexOf(match.capturedView()); number >= 0) {
            text += plain.mid(copied, match.capturedStart() - copied) + QString::number(number);
            copied = match.capturedEnd();
        }
    }
    return text + plain.mid(copied);
}

RuleSetting settingFor(const QString& key, const QString& value, Notation notation) {
    const QString name = ruleText(key);
    const QString text = ruleText(value);
    if (const auto setting = settingOfPair(name, text.endsWith(u'.') ? text.chopped(1) : text, notation)) {
        return *setting;
    }
    if (const RuleEntry* rule = entryFor(name)) {
        throw badValue(*rule, value, notation);
    }
    if (name == u"split") {
        throw InputError(RuleReading::tr("%1 does not say how many hands a seat may split to. Write it as in %2.")
                             .arg(quoted(key + u'=' + value), quoted("Split=To three hands")));
    }
    if (const std::vector<RuleSetting> term = settingsOfPhrase(name, notation); !term.empty()) {
        const RuleEntry& rule = *term.front().rule;
        throw InputError(RuleReading::tr("%1 with %2 does not say what %3 is. That must be %4.")
                             .arg(quoted(key), quoted(value), rule.key, allowedValues(rule)));
    }
    throw InputError(
        RuleReading::tr("There is no rule named %1. The rules are %2.").arg(quoted(key), ruleKeys().join(", ")));
}

TypedNumber numberForRule(const QString& key, const QString& value, Notation notation) {
    const RuleEntry* rule = entryFor(key);
    return rule != nullptr && rule->numbers ? numberFor(*rule->numbers, ruleText(value), notation) : TypedNumber();
}

std::vector<RuleSetting> settingsNamedBy(const QString& phrase, Notation notation) {
    static const QRegularExpression mark("[:=]");
    std::vector<RuleSetting> settings = settingsOfPhrase(phrase, notation);
    if (const qsizetype at = phrase.indexOf(mark); at > 0 && settings.empty()) {
        if (const std::optional<RuleSetting> pair = settingOfPair(phrase.left(at), phrase.mid(at + 1), notation)) {
            settings.push_back(*pair);
        }
    }
    return settings;
}

} // namespace holecard
