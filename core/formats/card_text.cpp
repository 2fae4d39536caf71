#include "formats/card_text.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace holecard {
namespace {

struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)
};

constexpr QStringView rankLetters = u"A23456789TJQK";
constexpr QStringView suitLetters = u"shdc";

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
    throw InputError(CardText::tr("%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a "
                                  "suit (s, h, d, c), as in \"5 A Td\".")
                         .arg(quoted(word)));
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

} // namespace holecard
