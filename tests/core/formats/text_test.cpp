#include "formats/card_text.h"
#include "formats/input_error.h"
#include "formats/money_text.h"
#include "support/test_table.h"

namespace holecard::test {
namespace {

TEST(CardText, ReadsEitherLetterCaseAndBothTens) {
    QStringList codes;
    for (const CardRequest& card : parseCards(" a  10 10H\ttD kS,2c ")) {
        codes << codeOf(card);
    }
    EXPECT_EQ(codes.join(u' '), "A T Th Td Ks 2c");
}

TEST(CardText, RefusesWhatIsNoCard) {
    for (const char* word : {"1", "11", "100", "Ax", "s", "Ass", "AK", "♠"}) {
        EXPECT_THAT([&] { parseCards(word); }, testing::ThrowsMessage<InputError>(HasSubstr(word)));
    }
}

TEST(MoneyText, ReadsChipsToTheCent) {
    EXPECT_EQ(parseMoney(" 10 "), chips(10));
    EXPECT_EQ(parseMoney("２５"), chips(25));
    EXPECT_EQ(parseMoney("7.5"), chips(7.5));
    EXPECT_EQ(parseMoney("0.070"), Money::cents(7));
    EXPECT_EQ(parseMoney("-1.25"), chips(-1.25));
    EXPECT_EQ(parseMoney(QString(500, u'9')), Money::chips(Money::mostChips));
}

TEST(MoneyText, DoesNotGuess) {
    for (const char* text : {"", "ten", "1,000", "1e3", "0x10", "7.501", "nan", "1 0", "--1"}) {
        EXPECT_EQ(parseMoney(text), std::nullopt) << text;
    }
}

TEST(Quoting, CutsLongInputShortAndDisarmsControlCharacters) {
    EXPECT_EQ(quoted("a\x1b[2J"), "\"a\uFFFD[2J\"");
    EXPECT_LT(quoted(QString(10'000, u'x')).size(), 100);
}

} // namespace
} // namespace holecard::test
