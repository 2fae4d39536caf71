#include "common/how_to_play.h"
#include "common/language.h"
#include "common/table_words.h"
#include "formats/rule_entries.h"
#include "formats/rule_keys.h"
#include "formats/shorthand.h"
#include "formats/table_json.h"
#include "support/random_choices.h"
#include "support/random_games.h"

#include <QJsonDocument>

#include <set>

namespace holecard::test {
namespace {

/// Tables that differ in this rule alone, and at which it makes a difference.
std::vector<Rules> tablesThatDifferIn(const RuleEntry& rule) {
    std::set<int> values;
    for (const NamedValue& named : rule.values) {
        values.insert(named.value);
    }
    if (const std::optional<Range> range = rule.numbers ? rule.numbers->range : std::nullopt) {
        values.insert({range->lowest, range->lowest + 1, range->highest - 1, range->highest});
    }
    Rules base{.holeCard = HoleCard::NoPeek};
    setRule(base, "side_bets", "all");
    std::vector<Rules> tables(rule.list ? 2 : 0, base);
    if (rule.list) {
        QJsonArray list = rule.list->get(base);
        list[1] = list.at(1).isDouble() ? QJsonValue(0.5) : list.at(0);
        rule.list->set(tables.back(), list);
    }
    for (const int value : values) {
        rule.access.set(tables.emplace_back(base), value);
    }
    return tables;
}

QString helpAsText(const Rules& rules) {
    QString text;
    for (const HelpSection& section : howToPlay(rules)) {
        for (const HelpEntry& entry : section.entries) {
            text += entry.text;
        }
    }
    return text;
}

TEST(TableWords, EveryValueOfEveryRuleIsDescribedDifferentlyInEveryLanguage) {
    const std::vector<std::function<QString(const Rules&)>> descriptions{
        rulesInBrief, helpAsText, shorthandOf, tableTitle,
        [](const Rules& rules) { return tableCaption({.rules = rules}).join(u' '); }};
    for (const Language& language : languages()) {
        useLanguage(language.code);
        for (const RuleEntry& rule : ruleEntries()) {
            const std::vector<Rules> tables = tablesThatDifferIn(rule);
            EXPECT_GT(tables.size(), 1U) << rule.key.toStdString();
            for (const auto& describe : descriptions) {
                std::set<QString> texts;
                std::ranges::transform(tables, std::inserter(texts, texts.end()), describe);
                EXPECT_EQ(texts.size(), tables.size())
                    << rule.key.toStdString() << ": " << texts.begin()->toStdString();
            }
        }
    }
}

/// All that a player sees of some rounds, with the choices fixed by the seed.
std::string playedAt(const Rules& rules, int seed) {
    TestTable table({.rules = rules,
                     .players = {{.name = "P"}},
                     .seed = std::to_string(seed),
                     .topCards = std::vector<CardRequest>(4, {.rank = seed % 2 == 0 ? Rank::Ace : Rank::Eight})});
    QByteArray seen;
    for (std::size_t move = 0; move < 12 && table.view().phase != Phase::Over; ++move) {
        if (table.view().turn) {
            table.play({table.legal().at((static_cast<std::size_t>(seed) >> move) % table.legal().size())});
        } else {
            table.table().deal({Money::chips(rules.minBet)});
        }
        seen += QJsonDocument(toJson(table.view())).toJson(QJsonDocument::Compact);
    }
    return seen.toStdString();
}

// So two tables with the same brief play the same.
TEST(TableWords, TheBriefIsReadBackAsATableThatPlaysTheSame) {
    int tried = 0;
    forManyChoices([&] {
        if (++tried > 100) {
            return;
        }
        const Rules rules = randomRules();
        const Rules readBack = parseShorthand(rulesInBrief(rules));
        const int seed = between(0, 1'000'000);
        EXPECT_EQ(rulesInBrief(readBack), rulesInBrief(rules));
        EXPECT_EQ(playedAt(readBack, seed), playedAt(rules, seed)) << rulesInBrief(rules).toStdString();
    });
}

TEST(TableWords, ATablesNameTitleAndCaptionAreReadBack) {
    for (const Preset& preset : presets()) {
        EXPECT_EQ(parseShorthand(nameOf(preset.id)), preset.rules);
    }
    const Rules rules{.decks = 2, .hitSplitAces = true, .maxBet = 1000};
    EXPECT_EQ(parseShorthand(tableTitle(rules)), rules);
    EXPECT_EQ(parseShorthand(tableCaption({.rules = rules}).join(captionSeparator)), rules);
    for (const Language& language : languages()) {
        useLanguage(language.code);
        for (const Preset& preset : presets()) {
            EXPECT_EQ(presetShownAs(nameOf(preset.id).toUpper()), &preset) << language.code.toStdString();
        }
    }
}

TEST(TableWords, EachKindOfLimitsIsNamedOnceAndReadBack) {
    for (const auto& [rules, words] : {std::pair(Rules{.minBet = 10, .maxBet = betRange.highest}, "Bets 10 and up"),
                                       std::pair(Rules{.minBet = 10, .maxBet = 900}, "Bets 10 to 900"),
                                       std::pair(Rules{.minBet = 10, .maxBet = 10}, "Bets of 10")}) {
        EXPECT_EQ(limitsText(rules), words);
        EXPECT_EQ(parseShorthand(words), rules) << words;
        EXPECT_FALSE(whatIsSpecialAbout(rules, 100).contains("Bets")) << "the limits always stand beside it";
    }
}

} // namespace
} // namespace holecard::test
