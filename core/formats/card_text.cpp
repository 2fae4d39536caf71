#include "formats/card_text.h"

#include "formats/input_error.h"
#include "formats/typed_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace holecard {
namespace {

struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)
};

constexpr QStringView rankLetters = u"A23456789TJQK";
constexpr QStringView suitLetters = u"shdc";

InputError noCard(const QString& word) {
    return InputError(CardText::tr("%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a "
                                   "suit (s, h, d, c), as in \"5 A Td\".")
                          .arg(quoted(word)));
}

CardRequest parseCard(const QString& word) {
    const QString code = word.startsWith(u"10") ? u'T' + word.mid(2) : word;
    const qsizetype rank = rankLetters.indexOf(code.front().toUpper());
    const qsizetype suit = suitLetters.indexOf(code.back().toLower());
    if (rank >= 0 && code.size() == 1) {
        return {.rank = static_cast<Rank>(rank)};
    }
    if (rank >= 0 && code.size() == 2 && suit >= 0) {
        return {.rank = static_cast<Rank>(rank), .suit = static_cast<Suit>(suit)};
    }
    throw noCard(word);
}

using CardName = std::pair<QRegularExpression, QChar>;

std::vector<CardName> cardNames() {
    std::vector<CardName> names;
    for (const char* rank : {"ace", "two|deuce", "three|trey", "four", "five", "six", "seven", "eight", "nine", "ten",
                             "jack", "queen", "king"}) {
        names.emplace_back(QString(R"(\b(?:%1)\b)").arg(rank), rankLetters[std::ssize(names)].toLower());
    }
    for (const char* suit : {"spades?|[♠♤]", "hearts?|[♥♡]", "diamonds?|[♦♢]", "clubs?|[♣♧]"}) {
        // U+FE0F makes an emoji of a sign.
        names.emplace_back(QString(R"( ?(?:of )?(?:%1)\x{fe0f}?)").arg(suit),
                           suitLetters[std::ssize(names) - rankCount]);
    }
    return names;
}

QString withCodesForNames(QString text) {
    static const std::vector<CardName> names = cardNames();
    for (const auto& [name, code] : names) {
        text.replace(name, code);
    }
    return text;
}

/// A number's word before "8s" counts eights only where it plainly begins a group, since it is also a card's name.
void requireClearCount(const QRegularExpressionMatch& match, const QString& before) {
    static const QRegularExpression startOfGroup(R"((?:^|[,;+&(\[]|\band) ?$)");
    static const Wording usualCount("two|three|four");
    if (match.capturedLength("code") > 0 &&
        !(before.contains(startOfGroup) && usualCount.matches(match.captured("count")))) {
        throw InputError(CardText::tr("%1 could be several cards of one rank, or two cards of which one is a spade. "
                                      "Give each card, as in \"8 8\" or \"2 8s\".")
                             .arg(quoted(match.captured())));
    }
}

/// Writes out "two 8s" and "3 sevens". "2 8s" is left alone, since it is the codes of two cards.
QString withCountsWrittenOut(const QString& text) {
    static const QStringList numbers{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    static const QRegularExpression counted(
        QString(R"(\b(?<count>%1|[2-9](?![ -]%2s\b))[ -])"
                R"((?:(?<code>%2)s|(?<rank>%2(?=')|%1|ace|deuce|trey|jack|queen|king)(?:'|(?<=six)e)?s)\b)")
            .arg(numbers.join(u'|'), "(?:10|[a2-9tjqk])"));
    QString written;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : counted.globalMatch(text)) {
        const QString before = text.mid(copied, match.capturedStart() - copied);
        requireClearCount(match, before);
        const QString count = match.captured("count");
        const QString card = match.captured("code") + match.captured("rank") + u',';
        written += before + card.repeated(numbers.contains(count) ? numbers.indexOf(count) + 2 : count.toInt());
        copied = match.capturedEnd();
    }
    return written + text.mid(copied);
}

} // namespace

QString codeOf(Card card) {
    return codeOf(CardRequest{.rank = card.rank, .suit = card.suit});
}

QString codeOf(const CardRequest& request) {
    QString code(rankLetters[static_cast<int>(request.rank)]);
    if (request.suit) {
        code += suitLetters[static_cast<int>(*request.suit)];
    }
    return code;
}

std::vector<CardRequest> parseCards(const QString& text) {
    static const QRegularExpression separators(R"([\s,]+)", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<CardRequest> cards;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        cards.push_back(parseCard(word));
    }
    return cards;
}

std::vector<CardRequest> parseTypedCards(const QString& typed) {
    static const QRegularExpression separators(R"([\s,;/+&\[\]()-]+|\band\b)");
    static const QRegularExpression code("(?:10|[a2-9tjqk])[shdc]?");
    std::vector<CardRequest> cards;
    const QString text = withCodesForNames(withCountsWrittenOut(plainText(typed)));
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        if (!QString(word).remove(code).isEmpty()) {
            // The message shows the word in the letter case that it was typed in.
            const qsizetype position = typed.indexOf(word, 0, Qt::CaseInsensitive);
            throw noCard(position < 0 ? word : typed.mid(position, word.size()));
        }
        for (const QRegularExpressionMatch& match : code.globalMatch(word)) {
            cards.push_back(parseCard(match.captured()));
        }
    }
    return cards;
}

QString codeOf(const CardCounts& counts) {
    QString digits;
    for (int position = 0; position < cardsInDeck; ++position) {
        digits += QString::number(counts[cardOfNewDeck(position)]);
    }
    return digits;
}

std::optional<CardCounts> cardCountsFrom(const QString& code) {
    if (code.size() != cardsInDeck || !std::ranges::all_of(code, [](QChar digit) { return digit.isDigit(); })) {
        return std::nullopt;
    }
    CardCounts counts;
    for (int position = 0; position < cardsInDeck; ++position) {
        counts[cardOfNewDeck(position)] = code[position].digitValue();
    }
    return counts;
}

} // namespace holecard
