#include "formats/tags_text.h"

#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/number_text.h"
#include "formats/odds_json.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace holecard {
namespace {

struct TagsText {
    Q_DECLARE_TR_FUNCTIONS(TagsText)
};

struct SystemName {
    QString name;
    Wording wording;
};

/// In the order of `countingSystems`.
const std::array<SystemName, countingSystems.size()>& systemNames() {
    static const std::array<SystemName, countingSystems.size()> names{
        {{.name = "Hi-Lo", .wording = "hi(?:gh)?/? low?|plus/? minus"},
         {.name = "KO", .wording = R"(k\.? o\.?|knock out)"},
         {.name = "Hi-Opt I", .wording = "hi(?:gh)? opt [1i]|ho1"},
         {.name = "Hi-Opt II", .wording = "hi(?:gh)? opt (?:2|ii)|ho2"},
         {.name = "Omega II", .wording = "(?:advanced )?omega(?: 2| ii)?|ao(?:2|ii)"},
         {.name = "Zen", .wording = "zen"},
         {.name = "Wong Halves", .wording = "(?:wong(?:'s)? )?halves"},
         {.name = "Red 7", .wording = "red (?:7|seven)s?"}}};
    return names;
}

std::optional<Tags> systemNamed(const QString& text) {
    static const Wording inFull("(?:the )?(.+?)(?: count| system)?");
    const QString name = inFull.partOf(text).value_or(text);
    for (std::size_t index = 0; index < countingSystems.size(); ++index) {
        if (systemNames().at(index).wording.matches(name)) {
            return countingSystems.at(index).tags;
        }
    }
    return std::nullopt;
}

QString faultText(TagsFault fault, const Tags& tags) {
    switch (fault) {
    case TagsFault::TooLarge: return TagsText::tr("A tag may be from -%1 to %1.").arg(largestTag);
    case TagsFault::AllAlike: return TagsText::tr("The tags are all the same, so the count would tell you nothing.");
    case TagsFault::FarFromBalanced:
        return TagsText::tr("The tags add up to %1 over a deck, and may come to no more than %2 either way. The "
                            "last is for all sixteen tens.")
            .arg(tags.imbalance() / 2.0)
            .arg(largestImbalance);
    case TagsFault::Backwards: break;
    }
    return TagsText::tr("The tags must count low cards above tens and aces, so that a high count is a good one.");
}

int halvesIn(const QString& word) {
    bool isNumber = false;
    double tag = word.toDouble(&isNumber);
    if (!isNumber) {
        tag = numberIn(word).value.value_or(std::nan(""));
    }
    if (2 * tag != std::round(2 * tag)) {
        throw InputError(
            TagsText::tr("The tag %1 is not a whole number or a half, such as -1 or 0.5.").arg(quoted(word)));
    }
    constexpr double beyondAnyTag = 1000;
    return static_cast<int>(std::clamp(2 * tag, -beyondAnyTag, beyondAnyTag));
}

/// "2, 3", "2-6" or "T-A". A range may end on the ace, or begin with it.
std::vector<CardKind> kindsIn(const QString& ranks) {
    static const QRegularExpression plural(R"((?<=ten|ace)s\b)");
    static const QRegularExpression through("-| to | through ");
    std::vector<CardKind> kinds;
    const QStringList stretches = QString(ranks).remove(plural).split(through);
    for (qsizetype index = 0; index < stretches.size(); ++index) {
        bool endsRange = index > 0;
        for (const CardRequest& card : parseTypedCards(stretches[index])) {
            const CardKind kind = kindOf(card.rank);
            while (endsRange && !kinds.empty() && kinds.back() != kind) {
                kinds.push_back((kinds.back() + 1) % kindCount);
            }
            kinds.push_back(kind);
            endsRange = false;
        }
    }
    return kinds;
}

using Labels = std::vector<std::pair<QString, QString>>;

/// The pattern of one tag with its ranks, in the style that the list has.
const QRegularExpression& labelStyleOf(const QString& list) {
    static const QString tag = R"((?<tag>[+-]?(?:\d*\.\d+|\d,5(?![\d:=,-])|\d+)))";
    static const QRegularExpression ranksFirst(R"(\G[ ,;]*(?<ranks>[^:=;]+?) ?[:=] ?)" + tag + "(?=[ ,;]|$)");
    static const QRegularExpression tagFirst(R"(\G[ ,;]*)" + tag + R"( for (?<ranks>[^;]+?)(?=;|,? \S+ for |$))");
    // A space ends the ranks, so a bare 2 to 9 with more after it could be one more rank and is no tag.
    static const QRegularExpression spaced(
        QString(R"(\G[ ,;/]*(?<ranks>%1(?:(?:, ?|[/-]| (?:-|to|through|and) )%1)*) \(?(?![2-9] )%2\)?(?=[ ,;/]|$))")
            .arg("(?:10s?|[2-9atjqk]|aces?|tens?|jack|queen|king)", tag));
    // Without a letter or a range, it is a list of bare tags.
    static const QRegularExpression surelyRanks(R"(^[^:=]*(?:[atjqk]|\d-\d)[^:=]*$)");
    if (list.contains(" for ")) {
        return tagFirst;
    }
    return list.contains(surelyRanks) ? spaced : ranksFirst;
}

/// Each tag after its ranks. Empty unless all of the text is of that kind.
Labels labelsIn(const QString& text) {
    static const QRegularExpression wrapping(R"(["{}]|[ ,;.]+$)");
    const QString list = QString(text).remove(wrapping).trimmed();
    Labels labels;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : labelStyleOf(list).globalMatch(list)) {
        labels.emplace_back(match.captured("ranks"), match.captured("tag"));
        end = match.capturedEnd();
    }
    return end == list.size() ? labels : Labels();
}

/// A row of ranks above a row of tags, as a book's table is copied.
Labels labelsInRows(const QStringList& words) {
    static const Wording rank("10|[a2-9t]");
    constexpr auto count = static_cast<qsizetype>(kindCount);
    Labels labels;
    for (qsizetype index = 0; words.size() == 2 * count && index < count && rank.matches(words[index]); ++index) {
        labels.emplace_back(words[index], words[index + count]);
    }
    return labels.size() == kindCount ? labels : Labels();
}

/// A rank that is not named counts 0.
Tags tagsOf(const Labels& labels) {
    std::map<CardKind, int> given;
    Tags tags;
    for (const auto& [ranks, tag] : labels) {
        const int halves = halvesIn(tag);
        for (const CardKind kind : kindsIn(ranks)) {
            if (given.try_emplace(kind, halves).first->second != halves) {
                throw InputError(TagsText::tr("%1 is given two different tags.").arg(codeOfKind(kind)));
            }
            tags.halves.at(kind) = halves;
        }
    }
    return tags;
}

/// A comma is a decimal mark if that is what makes ten of them.
QStringList tagWordsOf(const QString& text) {
    static const QRegularExpression decimalComma(R"((?<=\d),(?=5\b))");
    static const QRegularExpression otherSeparator("[ ;/|]");
    const QStringList words = itemsOf(text);
    const QStringList withDecimals = itemsOf(QString(text).replace(decimalComma, "."));
    const bool commasSeparate = std::cmp_equal(words.size(), kindCount) || !text.contains(otherSeparator);
    return commasSeparate ? words : withDecimals;
}

Tags tagsOf(const QStringList& words, TagOrder order) {
    Tags tags;
    std::ranges::transform(words, tags.halves.begin(), halvesIn);
    if (order == TagOrder::AceLast) {
        std::ranges::rotate(tags.halves, std::prev(tags.halves.end()));
    }
    return tags;
}

/// Empty unless the tags look like a published system that was copied from a list in the other order.
QString orderWarning(const QStringList& words, TagOrder order) {
    const bool aceFirst = order == TagOrder::AceFirst;
    const QString other = publishedNameOf(tagsOf(words, aceFirst ? TagOrder::AceLast : TagOrder::AceFirst));
    if (other.isEmpty()) {
        return {};
    }
    return (aceFirst ? TagsText::tr("These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you "
                                    "mean that, give its name.")
                     : TagsText::tr("These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you "
                                    "mean that, give its name."))
        .arg(labelledCodeOf(tagsOf(words, order)), other);
}

Tags checked(const Tags& tags, const QString& hint = {}) {
    if (const std::optional<TagsFault> fault = checkTags(tags)) {
        throw InputError(QString(faultText(*fault, tags) + u' ' + hint).trimmed());
    }
    return tags;
}

/// From tags in which every seven has that of a red one.
Tags redSevenIfSo(Tags tags) {
    const Tags& redSeven = countingSystems.back().tags;
    tags.halves[kindOf(Rank::Seven)] -= redSeven.redSevens;
    if (tags.halves != redSeven.halves) {
        throw InputError(TagsText::tr("Only Red 7 tells the sevens by their colour, and these are not its tags."));
    }
    return redSeven;
}

InputError noSystem(const QString& typed, TagOrder order) {
    QStringList keys;
    for (const CountingSystem& system : countingSystems) {
        keys << QString::fromUtf8(system.key);
    }
    return InputError((order == TagOrder::AceFirst
                           ? TagsText::tr("%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or "
                                          "tags with their ranks, as in %3.")
                           : TagsText::tr("%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or "
                                          "tags with their ranks, as in %3."))
                          .arg(quoted(typed), keys.join(", "), quoted("2-6:+1 T,A:-1")));
}

} // namespace

Tags readTags(const QString& typed, TagOrder order, const Warn& warn) {
    constexpr qsizetype longestTags = 1000;
    if (typed.size() > longestTags) {
        throw noSystem(typed, order);
    }
    const QString text = plainText(typed);
    if (const std::optional<Tags> system = systemNamed(text)) {
        return *system;
    }
    static const QRegularExpression redSevens(R"(red[ _-]?(?:7|seven)s?)");
    if (text.contains(redSevens)) {
        return redSevenIfSo(tagsOf(labelsIn(QString(text).replace(redSevens, "7"))));
    }
    const QStringList words = tagWordsOf(text);
    for (const Labels& labels : {labelsIn(text), labelsInRows(words)}) {
        if (!labels.empty()) {
            return checked(tagsOf(labels));
        }
    }
    if (std::cmp_not_equal(words.size(), kindCount)) {
        throw noSystem(typed, order);
    }
    const QString warning = orderWarning(words, order);
    const Tags tags = checked(tagsOf(words, order), warning);
    if (!warning.isEmpty()) {
        warn(warning);
    }
    return tags;
}

Tags parseTags(const QString& text) {
    return readTags(text, TagOrder::AceFirst, ignoreWarning);
}

QString codeOf(const Tags& tags) {
    if (tags.redSevens != 0) {
        return "red-7";
    }
    QStringList words;
    for (const int halves : tags.halves) {
        words << QString::number(halves / 2.0);
    }
    return words.join(u',');
}

QString labelledCodeOf(const Tags& tags) {
    QStringList words;
    for (CardKind place = 1; place <= kindCount; ++place) {
        const CardKind kind = place % kindCount;
        const int redder = kind == kindOf(Rank::Seven) ? tags.redSevens : 0;
        const int halves = tags.halves.at(kind) + redder;
        words << (redder != 0 ? "red-" : "") + codeOfKind(kind) + (halves > 0 ? ":+" : ":") +
                     QString::number(halves / 2.0);
    }
    return words.join(u' ');
}

QJsonObject toJson(const Tags& tags) {
    QJsonObject json;
    for (CardKind kind = 0; kind < kindCount; ++kind) {
        json[codeOfKind(kind)] = tags.halves.at(kind) / 2.0;
    }
    if (tags.redSevens != 0) {
        json.remove("7");
        json["red_7"] = tags.of({.rank = Rank::Seven, .suit = Suit::Hearts}) / 2.0;
    }
    return json;
}

QString publishedNameOf(const Tags& tags) {
    for (std::size_t index = 0; index < countingSystems.size(); ++index) {
        if (countingSystems.at(index).tags == tags) {
            return systemNames().at(index).name;
        }
    }
    return {};
}

} // namespace holecard
