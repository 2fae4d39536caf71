#include "formats/shorthand.h"

#include "formats/input_error.h"
#include "formats/rule_reading.h"
#include "formats/term_neighbours.h"
#include "game/presets.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace holecard {
namespace {

struct Shorthand {
    Q_DECLARE_TR_FUNCTIONS(Shorthand)
};

struct Term {
    QString text;
    RuleSetting setting;
};

/// By the key of their rule.
using Terms = std::map<QString, Term>;

QString termFor(const RuleEntry& rule, const Rules& rules) {
    if (rule.list) {
        return rule.key + u'=' + textOfCode(rule.codeIn(rules));
    }
    const int value = rule.access.get(rules);
    if (const NamedValue* named = rule.named(value); named != nullptr && !named->term.isEmpty()) {
        return named->term;
    }
    return rule.numbers && !rule.numbers->term.isEmpty() ? rule.numbers->term.arg(value)
                                                         : rule.key + u'=' + textOfCode(rule.codeOf(value));
}

bool separatesTerms(QChar character) {
    return QStringView(u" ,;:/|·•+&()[]-").contains(character);
}

/// Whether a word or a number ends before this position. A mark between digits, as in 6:5, belongs to them.
bool endsWord(const QString& text, qsizetype position) {
    if (position == text.size()) {
        return true;
    }
    const QChar mark = text[position];
    const QChar next = position + 1 < text.size() ? text[position + 1] : u' ';
    if (separatesTerms(text[position - 1]) || (mark == u':' && text[position - 1].isDigit() && next.isDigit())) {
        return false;
    }
    return separatesTerms(mark) || (mark == u'.' && next == u' ');
}

InputError unreadTerm(const QString& word, Notation notation) {
    static const Wording splitsOrHands("(?:sp|rsp?)[23]");
    static const Wording notOffered(R"(lsr? 10|o?bb\+?1?|d(?:[348]|11|an?)|dsa|nsa|spa\d|\d+:\d+)");
    if (word.contains(u'=')) {
        // It throws, and names the cause.
        settingFor(word.section(u'=', 0, 0), word.section(u'=', 1), notation);
    }
    const QString term = quoted(word.toUpper());
    if (splitsOrHands.matches(word)) {
        const int number = word.back().digitValue();
        return InputError(
            Shorthand::tr("%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.")
                .arg(term)
                .arg(number)
                .arg(number - 1));
    }
    if (notOffered.matches(word)) {
        return InputError(Shorthand::tr("%1 is a rule that Holecard does not have.").arg(term));
    }
    return InputError(Shorthand::tr("%1 names no rule. A table's shorthand is like %2.")
                          .arg(quoted(word), quoted("6D H17 DAS LS RSA 6:5")));
}

void addTerm(Terms& terms, const Term& term) {
    if (!term.setting.number.doubt.isEmpty()) {
        throw InputError(term.setting.number.doubt);
    }
    const Term& first = terms.try_emplace(term.setting.rule->key, term).first->second;
    if (first.setting.value != term.setting.value || first.setting.list != term.setting.list) {
        throw InputError(Shorthand::tr("%1 and %2 cannot both hold. Keep one.")
                             .arg(quoted(first.text.toUpper()), quoted(term.text.toUpper())));
    }
}

struct Phrase {
    QString text;
    /// Empty for words that change nothing.
    std::vector<RuleSetting> settings;
};

/// The longest that begins at `start`, so that "double deck" is not "double".
Phrase phraseAt(const QString& text, qsizetype start, Notation notation) {
    static const Wording filler("and|with|game|table|shoe|pitch|(?:house )?rules|blackjack|bj|\\.|"
                                "(?:dealer )?(?:must )?(?:draw|hit)s? (?:to |on )?(?:all )?16s?");
    static const QRegularExpression betweenTerms("[;|·•]|$");
    static const QRegularExpression afterWord(R"([ ,;/|·•)\]]|$)");
    constexpr qsizetype longestTerm = 72;
    for (qsizetype end = std::min(text.indexOf(betweenTerms, start), start + longestTerm); end > start; --end) {
        if (!endsWord(text, end)) {
            continue;
        }
        const QString phrase = text.mid(start, end - start);
        std::vector<RuleSetting> settings = settingsNamedBy(phrase, notation);
        if (!settings.empty() || filler.matches(phrase)) {
            return {.text = phrase, .settings = std::move(settings)};
        }
    }
    throw unreadTerm(text.mid(start, text.indexOf(afterWord, start) - start), notation);
}

/// Adds the terms of a `ruleText`, and gives them in their order.
std::vector<PlacedTerm> readTerms(const QString& text, Terms& terms, Notation notation) {
    static const QRegularExpression idleWord(R"( ?\b(?!and\b|with\b)\w+|\.)");
    std::vector<PlacedTerm> placed;
    qsizetype lastEnd = 0;
    for (qsizetype position = 0; position < text.size();) {
        if (separatesTerms(text[position])) {
            ++position;
            continue;
        }
        const Phrase phrase = phraseAt(text, position, notation);
        for (const RuleSetting& setting : phrase.settings) {
            addTerm(terms, {.text = phrase.text, .setting = setting});
        }
        if (!phrase.settings.empty()) {
            placed.push_back({.joint = text.mid(lastEnd, position - lastEnd).remove(idleWord),
                              .text = phrase.text,
                              .setting = phrase.settings.front()});
            lastEnd = position + phrase.text.size();
        }
        position += phrase.text.size();
    }
    return placed;
}

Terms termsIn(const QString& typed, Notation notation) {
    static const QRegularExpression signedTerm(R"((?:^|[ ,])(-\p{L}\w*))");
    if (const QRegularExpressionMatch match = signedTerm.match(plainText(typed)); match.hasMatch()) {
        throw InputError(Shorthand::tr("%1 could mean with that rule or without it. Drop the dash, or write \"no\".")
                             .arg(quoted(match.captured(1).toUpper())));
    }
    Terms terms;
    requireClearNeighbours(readTerms(ruleText(typed), terms, notation));
    return terms;
}

/// To books, "4.5/6" with no other word on the decks is a shoe of six.
void addDecksOfTheCut(Terms& terms) {
    static const Wording outOfDecks(R"(.*\d(?:/| of )([1-8])(?:\D.*)?)");
    static const Wording plainFraction(R"(\D*\d(?:/| of )[2-5]\D*)");
    const auto cut = terms.find("penetration");
    if (cut == terms.end() || terms.contains("decks")) {
        return;
    }
    const QString text = cut->second.text;
    if (plainFraction.matches(text)) {
        throw InputError(Shorthand::tr("%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.")
                             .arg(quoted(text)));
    }
    if (const std::optional<QString> decks = outOfDecks.partOf(text)) {
        addTerm(terms, {.text = text, .setting = settingFor("decks", *decks)});
    }
}

Rules applied(Rules rules, const Terms& terms, const Warn& warn) {
    for (const auto& [key, term] : terms) {
        term.setting.applyTo(rules);
    }
    if (terms.contains("surrender") && rules.surrender == Surrender::Early && dealerPeeks(rules)) {
        warn(Shorthand::tr("Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for "
                           "it to escape a blackjack."));
    }
    return rules;
}

struct LeadingName {
    const Preset* preset = nullptr;
    qsizetype end = 0;
};

LeadingName presetAtTheStartOf(const QString& text) {
    static const QRegularExpression vegas("^(?:las[ _-]?)?vegas[ _-]?|[ _-](?:las )?vegas$");
    const auto bare = [](QString name) { return name.remove(vegas).remove(u'-').remove(u'_').remove(u' '); };
    constexpr qsizetype longestName = 30;
    for (qsizetype end = std::min(text.size(), longestName); end > 0; --end) {
        if (!endsWord(text, end)) {
            continue;
        }
        const QString name = bare(text.left(end));
        for (const Preset& preset : presets()) {
            if (bare(QString::fromUtf8(QByteArrayView(preset.key))) == name) {
                return {.preset = &preset, .end = end};
            }
        }
    }
    return {};
}

/// "Single Deck" is a preset, but also a term. Before other terms it could be either.
void requireOneMeaning(const QString& name, const Terms& terms, const Rules& fromPreset) {
    const std::vector<RuleSetting> asTerm = settingsNamedBy(ruleText(name), Notation::Plain);
    if (asTerm.empty() || terms.empty()) {
        return;
    }
    Rules fromDefaults;
    asTerm.front().applyTo(fromDefaults);
    fromDefaults = applied(fromDefaults, terms, ignoreWarning);
    if (fromDefaults != fromPreset) {
        throw InputError(Shorthand::tr("%1 could be the table of that name or only its decks. Write %2 or %3.")
                             .arg(quoted(name), quoted(shorthandOf(fromPreset)), quoted(shorthandOf(fromDefaults))));
    }
}

void requireShort(const QString& text) {
    if (text.size() > longestShorthand) {
        throw InputError(Shorthand::tr("A table's shorthand may have up to %L1 characters.").arg(longestShorthand));
    }
}

} // namespace

QString shorthandOf(const Rules& rules) {
    std::multimap<int, QString> termsByPlace;
    for (const RuleEntry& rule : ruleEntries()) {
        if (rule.isAlwaysShown || rule.codeIn(rules) != rule.codeIn(Rules())) {
            termsByPlace.emplace(rule.place, termFor(rule, rules));
        }
    }
    QStringList terms;
    for (const auto& [place, term] : termsByPlace) {
        terms << term;
    }
    return terms.join(u' ');
}

Rules parseShorthand(const QString& text, const Warn& warn, Notation notation) {
    requireShort(text);
    const QString plain = plainText(text);
    const auto [preset, end] = presetAtTheStartOf(plain);
    if (preset != nullptr) {
        // A hyphen straight after the name only joins it to the terms.
        const Terms terms = termsIn(plain.mid(end + 1), notation);
        const Rules rules = applied(preset->rules, terms, warn);
        requireOneMeaning(plain.left(end), terms, rules);
        return rules;
    }
    Terms terms = termsIn(plain, notation);
    if (terms.empty()) {
        throw unreadTerm(plain, notation);
    }
    addDecksOfTheCut(terms);
    return applied({}, terms, warn);
}

Rules withTerms(Rules rules, const QString& terms, const Warn& warn) {
    requireShort(terms);
    const Terms read = termsIn(terms, Notation::Plain);
    if (read.empty()) {
        throw unreadTerm(terms, Notation::Plain);
    }
    return applied(rules, read, warn);
}

} // namespace holecard
