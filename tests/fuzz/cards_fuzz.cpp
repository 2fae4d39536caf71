#include "formats/card_text.h"
#include "formats/counting_text.h"
#include "formats/csv_text.h"
#include "formats/hand_text.h"
#include "formats/money_text.h"
#include "formats/number_text.h"
#include "formats/ramp_text.h"
#include "formats/side_bet_text.h"
#include "formats/tags_text.h"
#include "fuzz/fuzzing.h"

#include <QStringList>

namespace holecard::test {
namespace {

void requireCardsReadBack(const std::vector<CardRequest>& cards) {
    QStringList codes;
    for (const CardRequest& card : cards) {
        codes << codeOf(card);
    }
    require(parseCards(codes.join(u' ')) == cards && parseTypedCards(codes.join(u' ')) == cards, "cards read back");
}

void fuzzAmount(const QString& text) {
    const std::optional<Money> plain = parseMoney(text);
    for (const Notation notation : {Notation::Plain, Notation::Local}) {
        const Money amount = numberIn(text, notation).money().value_or(plain.value_or(Money()));
        const QString written = QString::number(amount.inChips(), 'f', 2);
        require(parseMoney(written) == amount && numberIn(written).money() == amount, "an amount reads back");
    }
}

void fuzzSideBets(const QString& text) {
    SideBetOffers offers;
    if (const auto names = readOffers(text)) {
        setOffers(offers, *names);
        require(namesOfOffers(offers).size() <= names->size(), "no side bet is offered that was not named");
    }
    for (const SideBet bet : allSideBets()) {
        if (const auto pays = readPays(bet, text)) {
            setPays(bet, offers, *pays);
            require(paysOf(bet, offers) == *pays, "a pay table reads back");
        }
    }
}

} // namespace

// The first byte picks what the rest is read as. Whatever is read must read the same when it is written out again.
void fuzz(const QByteArray& input) {
    const QString text = QString::fromUtf8(input.mid(1));
    if (input.startsWith('t')) {
        const Tags tags = parseTags(text);
        require(parseTags(codeOf(tags)) == tags, "tags read back");
        require(readTags(labelledCodeOf(tags), TagOrder::AceLast, ignoreWarning) == tags, "labelled tags read back");
    } else if (input.startsWith('r')) {
        const BetRamp ramp = parseRamp(text);
        require(parseRamp(codeOf(ramp)) == ramp, "a ramp reads back");
    } else if (input.startsWith('s')) {
        const Range spread = parseSpread(text);
        require(betRange.contains(spread.lowest) && spread.lowest < spread.highest, "a spread rises");
        require(ratioOfSpread(text, Notation::Plain).value > 1, "a spread has a ratio");
    } else if (input.startsWith('j')) {
        require(!judgingNamed(text) || !roundingNamed(text), "no word is a way both of judging and of rounding");
    } else if (input.startsWith('m')) {
        fuzzAmount(text);
    } else if (input.startsWith('n')) {
        require(textCell(text).count(u'"') == 2 * (text.count(u'"') + 1), "a cell's quotes are doubled");
    } else if (input.startsWith('d')) {
        const QDate date = dateIn(text);
        require(dateIn(date.toString(Qt::ISODate)) == date, "a date reads back");
    } else if (input.startsWith('%')) {
        const double share = shareIn(text).value.value_or(1);
        require(share > 0 && share <= 1, "a share is a part of the whole");
    } else if (input.startsWith('p')) {
        fuzzSideBets(text);
    } else if (input.startsWith('h')) {
        const TypedHand hand = parseHand(text, true);
        requireCardsReadBack(hand.cards);
        requireCardsReadBack(parseUpCards(hand.against.value_or("A")));
    } else {
        requireCardsReadBack(input.startsWith('c') ? parseCards(text) : parseTypedCards(text));
    }
}

} // namespace holecard::test
