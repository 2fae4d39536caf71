#include "formats/rule_keys.h"

#include "formats/input_error.h"
#include "formats/money_text.h"
#include "game/presets.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <vector>

namespace holecard {
namespace {

struct RuleKeys {
    Q_DECLARE_TR_FUNCTIONS(RuleKeys)
};

struct RuleKey {
    QString name;
    std::function<QJsonValue(const Rules&)> get;
    /// False if the value is not one of those allowed.
    std::function<bool(Rules&, const QString&)> set;
    std::function<QString()> allowed;
};

std::optional<int> parseWhole(const QString& text, Range range) {
    const std::optional<Money> number = parseMoney(text);
    if (!number || !number->isWhole() || *number < Money::chips(range.lowest) ||
        *number > Money::chips(range.highest)) {
        return std::nullopt;
    }
    return static_cast<int>(number->wholeChips());
}

QString describe(Range range) {
    return RuleKeys::tr("a whole number from %1 to %2").arg(range.lowest).arg(range.highest);
}

QString oneOf(const QStringList& words) {
    return RuleKeys::tr("one of %1").arg(words.join(", "));
}

/// `words` are in the order of the enumerators.
template <typename Choice>
RuleKey choiceKey(const QString& name, Choice Rules::* field, const QStringList& words) {
    return {.name = name,
            .get = [=](const Rules& rules) { return QJsonValue(words.at(static_cast<int>(rules.*field))); },
            .set =
                [=](Rules& rules, const QString& value) {
                    const qsizetype index = words.indexOf(value);
                    if (index >= 0) {
                        rules.*field = static_cast<Choice>(index);
                    }
                    return index >= 0;
                },
            .allowed = [=] { return oneOf(words); }};
}

RuleKey flagKey(const QString& name, bool Rules::* field) {
    RuleKey key = choiceKey(name, field, {"false", "true"});
    key.get = [=](const Rules& rules) { return QJsonValue(rules.*field); };
    return key;
}

RuleKey numberKey(const QString& name, int Rules::* field, Range range) {
    return {.name = name,
            .get = [=](const Rules& rules) { return QJsonValue(rules.*field); },
            .set =
                [=](Rules& rules, const QString& value) {
                    const std::optional<int> number = parseWhole(value, range);
                    rules.*field = number.value_or(rules.*field);
                    return number.has_value();
                },
            .allowed = [=] { return describe(range); }};
}

RuleKey decksKey() {
    return {.name = "decks",
            .get = [](const Rules& rules) { return rules.decks ? QJsonValue(*rules.decks) : QJsonValue("infinite"); },
            .set =
                [](Rules& rules, const QString& value) {
                    const std::optional<int> decks = parseWhole(value, deckRange);
                    if (!decks && value != u"infinite") {
                        return false;
                    }
                    rules.decks = decks;
                    return true;
                },
            .allowed = [] { return RuleKeys::tr("%1, or %2").arg(describe(deckRange), "infinite"); }};
}

RuleKey charlieKey() {
    return {.name = "charlie",
            .get = [](const Rules& rules) { return QJsonValue(rules.charlie); },
            .set =
                [](Rules& rules, const QString& value) {
                    const auto cards = parseWhole(value, {.lowest = 0, .highest = charlieChoices.back()});
                    if (!cards || std::ranges::count(charlieChoices, *cards) == 0) {
                        return false;
                    }
                    rules.charlie = *cards;
                    return true;
                },
            .allowed =
                [] {
                    QStringList words;
                    for (const int cards : charlieChoices) {
                        words << QString::number(cards);
                    }
                    return oneOf(words);
                }};
}

const std::vector<RuleKey>& allKeys() {
    static const std::vector<RuleKey> keys{
        decksKey(),
        numberKey("penetration", &Rules::penetration, penetrationRange),
        flagKey("soft_aces", &Rules::softAces),
        flagKey("dealer_hits_soft_17", &Rules::dealerHitsSoft17),
        choiceKey("hole_card", &Rules::holeCard, {"peek", "no-peek", "none"}),
        choiceKey("blackjack_pays", &Rules::blackjackPays, {"3:2", "6:5", "2:1", "1:1", "none"}),
        choiceKey("ties", &Rules::ties, {"push", "player", "dealer"}),
        choiceKey("double_on", &Rules::doubleOn, {"any", "9-11", "10-11", "none"}),
        flagKey("double_after_split", &Rules::doubleAfterSplit),
        numberKey("max_hands", &Rules::maxHands, maxHandsRange),
        flagKey("resplit_aces", &Rules::resplitAces),
        flagKey("hit_split_aces", &Rules::hitSplitAces),
        choiceKey("surrender", &Rules::surrender, {"none", "late", "early"}),
        flagKey("insurance", &Rules::insurance),
        charlieKey(),
        flagKey("betting", &Rules::betting),
        numberKey("min_bet", &Rules::minBet, betRange),
        numberKey("max_bet", &Rules::maxBet, betRange),
        choiceKey("house_bank", &Rules::houseBank, {"unlimited", "average"}),
    };
    return keys;
}

const RuleKey& keyNamed(const QString& name) {
    const auto found = std::ranges::find(allKeys(), normalisedKey(name), &RuleKey::name);
    if (found == allKeys().end()) {
        throw InputError(
            RuleKeys::tr("There is no rule named %1. The rules are %2.").arg(quoted(name), ruleKeys().join(", ")));
    }
    return *found;
}

} // namespace

QStringList ruleKeys() {
    QStringList names;
    for (const RuleKey& key : allKeys()) {
        names << key.name;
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

QString normalisedKey(const QString& key) {
    return key.trimmed().toLower();
}

QJsonValue ruleValue(const Rules& rules, const QString& key) {
    return keyNamed(key).get(rules);
}

void setRule(Rules& rules, const QString& key, const QString& value) {
    const RuleKey& rule = keyNamed(key);
    // No value has a space in it, so "3 : 2" can only mean "3:2". One between digits is kept: "1 0" is not ten.
    QString word = value.simplified().toLower();
    for (const QChar mark : {u':', u'-'}) {
        word.replace(u' ' + QString(mark), mark).replace(QString(mark) + u' ', mark);
    }
    if (!rule.set(rules, word)) {
        throw InputError(RuleKeys::tr("%1 cannot be %2. It must be %3.").arg(rule.name, quoted(value), rule.allowed()));
    }
}

void requireConsistent(const Rules& rules) {
    if (rules.minBet > rules.maxBet) {
        throw InputError(
            RuleKeys::tr("min_bet (%1) must not be above max_bet (%2).").arg(rules.minBet).arg(rules.maxBet));
    }
}

} // namespace holecard
